package org.tokenway.it.container;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedThreadFactory;
import jakarta.inject.Inject;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.tokenway.api.Batch;
import org.tokenway.api.BatchQuery;
import org.tokenway.api.ManagementService;
import org.tokenway.api.OperatorService;
import org.tokenway.api.ProcessInstance;
import org.tokenway.api.WaitState;
import org.tokenway.it.support.Models;

class OperationIT extends InContainer {
  private static final int CALLERS = 8;
  private static final int INSTANCES = 30;

  @Inject OperatorService operator;
  @Inject ManagementService management;
  @Resource ManagedThreadFactory threads;

  @Test
  void callersWithOneKeyGetOneInstanceAndAllCommit() throws Exception {
    String definition = deploy(Models.userTask("once"));
    var together = new CyclicBarrier(CALLERS);
    Callable<String> start =
        () -> {
          transaction.begin();
          try {
            together.await(1, TimeUnit.MINUTES);
            return runtime
                .createProcessInstanceBuilder()
                .processDefinitionId(definition)
                .idempotencyKey("order 17")
                .start()
                .getId();
          } finally {
            transaction.commit();
          }
        };

    Set<String> started = new HashSet<>();
    ExecutorService pool = Executors.newFixedThreadPool(CALLERS, threads);
    try {
      for (Future<String> each : pool.invokeAll(Collections.nCopies(CALLERS, start))) {
        started.add(each.get());
      }
    } finally {
      pool.shutdown();
    }

    assertThat(runtime.createProcessInstanceQuery().processDefinitionId(definition).list())
        .hasSize(1)
        .extracting(ProcessInstance::getId)
        .hasSameElementsAs(started);
  }

  @Test
  void anOperatorsChangeJoinsTheCallersTransaction() throws Exception {
    ProcessInstance instance = runtime.startProcessInstanceByKey("fromWar");

    transaction.begin();
    operator.cancel(instance.getId(), "A slip");
    transaction.rollback();
    assertThat(operator.getWaitStates(instance.getId(), 2))
        .extracting(WaitState::getAssignee)
        .containsExactly("ann");

    operator.cancel(instance.getId(), "Asked twice");
    assertThat(historyOf(instance).getDeleteReason()).isEqualTo("Asked twice");
  }

  @Test
  void aBatchRunsOnTheServersJobThreads() throws Exception {
    String first = deploy(Models.userTask("moving"));
    String second = deploy(Models.userTask("moving").replace("'ann'", "'bob'"));
    for (int i = 0; i < INSTANCES; i++) {
      runtime.startProcessInstanceById(first);
    }

    BatchQuery batch =
        management
            .createBatchQuery()
            .batchId(management.createMigrationPlan(first, second).start("New rules").getId());

    // No event tells of a batch's end.
    for (int i = 0; i < 600 && batch.singleResult().getState() == Batch.State.RUNNING; i++) {
      Thread.sleep(50);
    }
    assertThat(batch.singleResult().getSucceeded()).isEqualTo(INSTANCES);
    assertThat(runtime.createProcessInstanceQuery().processDefinitionId(second).count())
        .isEqualTo(INSTANCES);
  }
}
