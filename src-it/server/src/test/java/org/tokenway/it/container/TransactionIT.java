package org.tokenway.it.container;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedThreadFactory;
import jakarta.inject.Inject;
import jakarta.transaction.RollbackException;
import jakarta.transaction.Status;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.tokenway.api.BpmnError;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.ProcessInstance;
import org.tokenway.api.Task;
import org.tokenway.example.Purchase;
import org.tokenway.example.Purchases;
import org.tokenway.it.fixture.ejb.Chores;
import org.tokenway.it.fixture.ejb.Throwers;
import org.tokenway.it.support.Models;

class TransactionIT extends InContainer {
  private static final int APPROVERS = 20;
  private static final int JOBS = 200;

  @Inject Purchases purchases;
  @Inject Chores ejb;
  @Inject Throwers.TransactionalDelegate delegate;
  @Inject Throwers.OrdinaryBean bean;
  @Resource ManagedThreadFactory threads;

  @Test
  void theApplicationsRowAndTheStepCommitTogether() throws Exception {
    transaction.begin();
    identity.setAuthenticatedUserId("erin");
    ProcessInstance request = requestPurchase();
    actAsAdministrator();
    tasks.complete(taskOf(request).getId(), Map.of("approved", true));
    transaction.commit();

    assertThat(probe.await("committed the end of " + request.getId())).isTrue();
    assertThat(purchases.find(request.getId()).orElseThrow().getState())
        .isEqualTo(Purchase.State.ORDERED);
    assertThat(historyOf(request).isEnded()).isTrue();
  }

  @Test
  void theApplicationsRowAndTheStepRollBackTogether() throws Exception {
    long before = purchases.count();
    transaction.begin();
    ProcessInstance request = requestPurchase();
    assertThat(purchases.count()).as("rows, once flushed").isEqualTo(before + 1);
    assertThat(taskOf(request)).isNotNull();
    transaction.rollback();

    assertThat(purchases.find(request.getId())).isEmpty();
    assertThat(historyOf(request)).isNull();
  }

  @Test
  void aStepThatFailsTakesTheCallersWorkWithIt() throws Exception {
    String fails =
        deploy(
            Models.around(
                "fails", "<serviceTask id='step' activiti:expression='${nobody.home()}'/>"));

    transaction.begin();
    ProcessInstance request = requestPurchase();
    assertThatThrownBy(() -> runtime.startProcessInstanceById(fails))
        .hasMessageContaining("nobody");
    assertThatThrownBy(transaction::commit).isInstanceOf(RollbackException.class);

    assertThat(purchases.find(request.getId())).isEmpty();
  }

  @Test
  void aRefusalLeavesTheTransactionUsable() throws Exception {
    transaction.begin();
    ProcessInstance request = requestPurchase();
    String taskId = taskOf(request).getId();
    assertThatThrownBy(() -> tasks.complete("no-such-task"))
        .isInstanceOf(ObjectNotFoundException.class);
    identity.setAuthenticatedUserId("stranger");
    assertThatThrownBy(() -> tasks.complete(taskId)).isInstanceOf(NotAllowedException.class);
    transaction.commit();

    assertThat(purchases.find(request.getId())).isPresent();
  }

  @Test
  void delegatesThrowTheEnginesExceptionsWithoutDoomingTheTransaction() throws Exception {
    for (RuntimeException thrown :
        List.of(new BpmnError("noStock"), new NotAllowedException("No"))) {
      assertThat(dooms(ejb::raise, thrown)).as("%s from an EJB", thrown).isFalse();
      assertThat(dooms(delegate::raise, thrown)).as("%s from @Transactional", thrown).isFalse();
    }
    assertThat(dooms(bean::raise, new BpmnError("noStock"))).isFalse();
  }

  @Test
  void aModelCatchesADelegatesErrorAndTheTransactionCommits() throws Exception {
    for (String name : List.of("ejbDelegate", "transactionalDelegate")) {
      String catches =
          deploy(
              Models.around(
                  "catches",
                  """
        <serviceTask id='step' activiti:delegateExpression='${%s}'/>
        <boundaryEvent id='caught' attachedToRef='step'><errorEventDefinition/></boundaryEvent>
        <userTask id='restock'/>
        """
                          .formatted(name)
                      + Models.flow("caught", "restock")));

      transaction.begin();
      ProcessInstance request = requestPurchase();
      ProcessInstance instance = runtime.startProcessInstanceById(catches);
      transaction.commit();

      assertThat(taskOf(instance).getTaskDefinitionKey()).as(name).isEqualTo("restock");
      assertThat(purchases.find(request.getId())).as(name).isPresent();
    }
  }

  @Test
  void transactionalBeansOtherwiseRollBackAsEver() throws Exception {
    assertThat(dooms(delegate::raise, new IllegalStateException())).isTrue();
    assertThat(dooms(bean::raise, new NotAllowedException("No"))).isTrue();
    assertThat(dooms(bean::raiseAndRollBack, new BpmnError("noStock"))).isTrue();
  }

  @Test
  void anObserverCanWaitForTheCommitAndThenUseTheEngine() throws Exception {
    transaction.begin();
    String id = runtime.startProcessInstanceByKey("fromWar", "observed").getId();
    assertThat(probe.count("started " + id)).isOne();
    assertThat(probe.count("committed " + id)).isZero();
    transaction.commit();

    assertThat(probe.count("committed " + id)).isOne();
    assertThat(probe.count("found 1 of " + id)).isOne();
    assertThat(transaction.getStatus()).isEqualTo(Status.STATUS_NO_TRANSACTION);
    assertThat(runtime.getVariable(id, "announced")).isEqualTo(true);
  }

  @Test
  void anObserverCanWaitForTheEnginesOwnCommit() {
    String id = runtime.startProcessInstanceByKey("fromWar", "observed").getId();

    assertThat(runtime.getVariable(id, "announced")).isEqualTo(true);
  }

  @Test
  void anObserverThatWaitsForTheCommitHearsNothingOfARollback() throws Exception {
    transaction.begin();
    String id = runtime.startProcessInstanceByKey("fromWar", "observed").getId();
    transaction.rollback();

    assertThat(probe.count("started " + id)).isOne();
    assertThat(probe.count("committed " + id)).isZero();
  }

  @Test
  void simultaneousApprovalsAllSucceedAndJoinOnce() throws Exception {
    ProcessInstance instance = runtime.startProcessInstanceById(deploy(parallelApprovals()));
    var together = new CyclicBarrier(APPROVERS);
    List<Callable<Void>> approvals = new ArrayList<>();
    for (Task task : tasks.createTaskQuery().processInstanceId(instance.getId()).list()) {
      approvals.add(
          () -> {
            transaction.begin();
            try {
              together.await(1, TimeUnit.MINUTES);
              tasks.complete(task.getId());
            } catch (Exception e) {
              transaction.rollback();
              throw e;
            }
            transaction.commit();
            return null;
          });
    }

    ExecutorService pool = Executors.newFixedThreadPool(APPROVERS, threads);
    try {
      for (Future<Void> approval : pool.invokeAll(approvals)) {
        approval.get();
      }
    } finally {
      pool.shutdown();
    }

    assertThat(historyOf(instance).isEnded()).isTrue();
    assertThat(probe.count("libBean ran in " + instance.getId())).isEqualTo(APPROVERS);
    assertThat(probe.count("jarEjb ran in " + instance.getId())).isOne();
  }

  @Test
  void jobsThatRunAtOnceKeepToTheirOwnTransactions() throws Exception {
    String jobs =
        deploy(
            Models.around(
                "jobs",
                "<serviceTask id='step' activiti:async='true' activiti:delegateExpression='${jarEjb}'/>"));
    List<ProcessInstance> instances = new ArrayList<>();
    transaction.begin();
    for (int i = 0; i < JOBS; i++) {
      instances.add(runtime.startProcessInstanceById(jobs));
    }
    transaction.commit();

    for (ProcessInstance instance : instances) {
      assertThat(probe.await("committed the end of " + instance.getId())).isTrue();
      assertThat(probe.count("jarEjb ran in " + instance.getId())).isOne();
    }
    assertThat(
            history
                .createHistoricProcessInstanceQuery()
                .processDefinitionId(jobs)
                .finished()
                .count())
        .isEqualTo(JOBS);
  }

  private ProcessInstance requestPurchase() {
    return runtime.startProcessInstanceByKey("purchase", "A desk", Map.of("price", BigDecimal.TEN));
  }

  private boolean dooms(Consumer<RuntimeException> thrower, RuntimeException exception)
      throws Exception {
    transaction.begin();
    try {
      assertThatThrownBy(() -> thrower.accept(exception)).isSameAs(exception);
      return transaction.getStatus() != Status.STATUS_ACTIVE;
    } finally {
      transaction.rollback();
    }
  }

  private static String parallelApprovals() {
    var elements =
        new StringBuilder(
            """
            <startEvent id='start'/><parallelGateway id='split'/><parallelGateway id='join'/>
            <serviceTask id='after' activiti:delegateExpression='${jarEjb}'/><endEvent id='end'/>
            """);
    elements.append(
        Models.flow("start", "split") + Models.flow("join", "after") + Models.flow("after", "end"));
    for (int i = 0; i < APPROVERS; i++) {
      elements
          .append("<userTask id='approve%d'/>".formatted(i))
          .append(
              "<serviceTask id='note%d' activiti:delegateExpression='${libBean}'/>".formatted(i))
          .append(Models.flow("split", "approve" + i))
          .append(Models.flow("approve" + i, "note" + i))
          .append(Models.flow("note" + i, "join"));
    }
    return Models.process("approvals", elements.toString());
  }
}
