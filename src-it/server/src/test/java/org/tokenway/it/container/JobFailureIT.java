package org.tokenway.it.container;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.tokenway.api.Job;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.ProcessEngineName;
import org.tokenway.api.RepositoryService;
import org.tokenway.example.Purchases;
import org.tokenway.it.support.Models;

/** However a job fails, its work is undone and the attempt is recorded with its first cause. */
class JobFailureIT extends InContainer {
  @Inject Purchases purchases;
  @Inject ProcessEngine engine;

  @Inject
  @ProcessEngineName("web")
  ProcessEngine impatient;

  @AfterEach
  void leaveTheOtherEngineAsItWas() {
    // Nothing is injected on the client's side.
    if (impatient != null) {
      RepositoryService models = impatient.getRepositoryService();
      models
          .createProcessDefinitionQuery()
          .processDefinitionKey("mishap")
          .list()
          .forEach(definition -> models.deleteDeployment(definition.getDeploymentId(), true));
    }
  }

  @Test
  void whenItThrows() throws Exception {
    assertThat(failureOf(engine, "raise", BigDecimal.TEN)).contains("Out of paper");
  }

  @Test
  void whenAnEjbThrows() throws Exception {
    assertThat(failureOf(engine, "raiseInEjb", BigDecimal.TEN)).contains("Out of ink");
  }

  @Test
  void whenItMarksTheTransactionForRollback() throws Exception {
    assertThat(failureOf(engine, "markRollbackOnly", BigDecimal.TEN))
        .contains("marked for rollback");
  }

  @Test
  void whenASynchronizationVetoesTheCommit() throws Exception {
    assertThat(failureOf(engine, "vetoCommit", BigDecimal.TEN))
        .contains("Vetoed at the last moment");
  }

  @Test
  void whenTheApplicationsRowIsRefusedAtTheCommit() throws Exception {
    assertThat(failureOf(engine, "none", new BigDecimal("1e20")))
        .containsAnyOf("Value too long", "numeric field overflow");
  }

  @Test
  void whenItOutlastsItsTimeOut() throws Exception {
    assertThat(failureOf(impatient, "dawdle", BigDecimal.TEN)).contains("timed out", "jobTimeout");
  }

  @Test
  void whenTheServerTimesItOut() throws Exception {
    assertThat(failureOf(impatient, "dawdleUntilTheServerGivesUp", BigDecimal.TEN))
        .contains("timed out", "jobTimeout");
  }

  @Test
  void andASecondAttemptStartsAfresh() throws Exception {
    String id = start(engine, "none", new BigDecimal("1e20"));
    Job incident = incidentOf(engine, id);

    runtime.setVariable(id, "price", BigDecimal.TEN);
    engine.getManagementService().setJobRetries(incident.getId(), 1);

    assertThat(probe.await("committed the end of " + id)).isTrue();
    assertThat(purchases.find(id).orElseThrow().getPrice()).isEqualByComparingTo("10");
  }

  private String failureOf(ProcessEngine on, String mishap, BigDecimal price) throws Exception {
    String id = start(on, mishap, price);
    Job incident = incidentOf(on, id);

    assertThat(incident.getFailures()).isOne();
    assertThat(incident.getActivityId()).isEqualTo("record");
    assertThat(purchases.find(id)).isEmpty();
    assertThat(on.getRuntimeService().getVariables(id)).containsOnlyKeys("price");
    return incident.getExceptionMessage();
  }

  /** Starts a job that stores a purchase, sets variables, and then meets the mishap. */
  private static String start(ProcessEngine on, String mishap, BigDecimal price) {
    String model =
        Models.process(
            "mishap",
            """
            <startEvent id='start'/>
            <serviceTask id='record' activiti:async='true' activiti:delegateExpression='${recordRequest}'>
              <extensionElements>
                <activiti:failedJobRetryTimeCycle>R1/PT1M</activiti:failedJobRetryTimeCycle>
              </extensionElements>
            </serviceTask>
            <serviceTask id='step' activiti:expression='${mishaps.%s()}'/>
            """
                    .formatted(mishap)
                + Models.flow("start", "record")
                + Models.flow("record", "step"));
    on.getRepositoryService().createDeployment().addString("mishap.bpmn", model).deploy();
    return on.getRuntimeService()
        .startProcessInstanceByKey("mishap", Map.of("price", price))
        .getId();
  }

  private Job incidentOf(ProcessEngine on, String id) throws InterruptedException {
    assertThat(probe.await("incident in " + id)).as("an incident").isTrue();
    return on.getManagementService().createIncidentQuery().processInstanceId(id).singleResult();
  }
}
