package org.tokenway.it.container;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.inject.Inject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tokenway.api.ProcessInstance;
import org.tokenway.it.fixture.ejb.Mailroom;
import org.tokenway.it.fixture.lib.Outbox;
import org.tokenway.it.support.Models;

class JobIT extends InContainer {
  @Inject Mailroom mailroom;

  @Test
  void aJobWaitsForItsCallersCommit() throws Exception {
    String definition = job("libBean");

    transaction.begin();
    String id = runtime.startProcessInstanceById(definition).getId();
    runALaterJob(definition);
    int beforeCommit = probe.count("libBean ran in " + id);
    transaction.commit();

    assertThat(beforeCommit).isZero();
    assertThat(probe.await("committed the end of " + id)).isTrue();
    assertThat(probe.count("libBean ran in " + id)).isOne();
  }

  @Test
  void aJobNeverRunsAfterItsCallersRollback() throws Exception {
    String definition = job("libBean");

    transaction.begin();
    ProcessInstance instance = runtime.startProcessInstanceById(definition);
    transaction.rollback();
    runALaterJob(definition);

    assertThat(probe.count("libBean ran in " + instance.getId())).isZero();
    assertThat(historyOf(instance)).isNull();
  }

  @Test
  void aJobRunsOnAManagedThreadAsNobodyInARequestContextOfItsOwn() throws Exception {
    String definition =
        deploy(
            Models.around(
                "witnessed",
                "<serviceTask id='step' activiti:async='true' activiti:delegateExpression='${witness}'/><userTask id='wait'/>"
                    + Models.flow("step", "wait")));

    ProcessInstance instance = runtime.startProcessInstanceById(definition);

    assertThat(probe.await("witness released after " + instance.getId())).isTrue();
    assertThat(historyOf(instance).getStartUserId()).isEqualTo("root");
    assertThat(runtime.getVariables(instance.getId()))
        .containsEntry("managed", true)
        .containsEntry("user", "nobody");
  }

  @Test
  void aJobCommitsAfterTheModelHasCaughtADelegatesError() throws Exception {
    for (String name : List.of("ejbDelegate", "transactionalDelegate")) {
      String catches =
          deploy(
              Models.around(
                  "catchesInJob",
                  """
                  <serviceTask id='step' activiti:async='true' activiti:delegateExpression='${%s}'/>
                  <boundaryEvent id='caught' attachedToRef='step'><errorEventDefinition/></boundaryEvent>
                  """
                          .formatted(name)
                      + Models.flow("caught", "end")));

      String id = runtime.startProcessInstanceById(catches).getId();

      assertThat(probe.await("committed the end of " + id)).as(name).isTrue();
    }
  }

  @Test
  void mailGoesThroughTheSessionThatTheSettingNames() throws Exception {
    assertThat(mailroom.transportTo("ann@example.org")).isInstanceOf(Outbox.class);
    String mails =
        deploy(
            Models.around(
                "mails",
                """
                <serviceTask id='step' activiti:type='mail'><extensionElements>
                  <activiti:field name='to' stringValue='ann@example.org'/>
                  <activiti:field name='subject' stringValue='Shipped'/>
                  <activiti:field name='text' stringValue='Thank you.'/>
                </extensionElements></serviceTask>
                """));

    runtime.startProcessInstanceById(mails);

    assertThat(probe.await("flow@example.org mailed ann@example.org: Shipped")).isTrue();
  }

  /** Jobs are taken earliest first, so an earlier one has had its chance when this one is done. */
  private void runALaterJob(String definition) throws Exception {
    String id = executor.submit(() -> runtime.startProcessInstanceById(definition).getId()).get();
    assertThat(probe.await("committed the end of " + id)).isTrue();
  }

  private String job(String bean) {
    return deploy(
        Models.around(
            "job",
            "<serviceTask id='step' activiti:async='true' activiti:delegateExpression='${%s}'/>"
                .formatted(bean)));
  }
}
