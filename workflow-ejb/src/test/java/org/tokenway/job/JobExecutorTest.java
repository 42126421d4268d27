package org.tokenway.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.tokenway.api.EngineEvent;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.ProcessEngine;
import org.tokenway.engine.ProcessEngineConfiguration;
import org.tokenway.testing.EngineTest;

/** Runs the real executor. */
class JobExecutorTest extends EngineTest {
  private static final String JOB =
      "<serviceTask id='job' x:async='true' x:delegateExpression='${work}'/>";

  private final List<String> runs = new CopyOnWriteArrayList<>();
  private final Semaphore ended = new Semaphore(0);
  private volatile JavaDelegate work = execution -> {};

  JobExecutorTest() {
    configuration.setJobExecutorActivate(true).addEventListener(this::noteEnd);
    beans.put(
        "work",
        (JavaDelegate)
            execution -> {
              runs.add(execution.getProcessInstanceId());
              work.execute(execution);
            });
  }

  private void noteEnd(EngineEvent event) {
    if (event.getType() == EngineEvent.Type.PROCESS_COMPLETED
        || event.getType() == EngineEvent.Type.INCIDENT_CREATED) {
      ended.release();
    }
  }

  private static void await(Semaphore happened, int times) throws InterruptedException {
    assertThat(happened.tryAcquire(times, 60, TimeUnit.SECONDS)).isTrue();
  }

  private ProcessEngine secondNode() {
    return ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration()
        .setDataSource(database().dataSource())
        .setClock(clock)
        .setBeans(beans)
        .addEventListener(this::noteEnd)
        .buildProcessEngine();
  }

  @Test
  void slowJobRunsOnceWhileOthersPassItOnTwoNodes() throws InterruptedException {
    var began = new Semaphore(0);
    var mayEnd = new Semaphore(0);
    work =
        execution -> {
          if (execution.hasVariable("slow")) {
            began.release();
            await(mayEnd, 1);
          }
        };
    deploy(JOB);
    String slow = start(Map.of("slow", true));
    await(began, 1);

    try (ProcessEngine other = secondNode()) {
      clock.advance(Duration.ofDays(30));
      for (int round = 0; round < 100; round++) {
        start();
        other.getRuntimeService().startProcessInstanceByKey("main");
      }
      await(ended, 200);
      mayEnd.release();
      await(ended, 1);
    }
    closeEngine(); // Waits for the last commit.

    assertThat(runs).hasSize(201).doesNotHaveDuplicates();
    assertThat(hasEnded(slow)).isTrue();
    assertNothingIsLeft();
  }

  @Test
  void jobStartsOnlyOnceItsTransactionHasCommitted() throws InterruptedException {
    var made = new ArrayList<String>();
    beans.put(
        "caller",
        (JavaDelegate)
            execution -> {
              made.add(start());
              assertThat(
                      management()
                          .createJobQuery()
                          .processInstanceId(made.get(made.size() - 1))
                          .count())
                  .isOne();
              // Somebody else's job has the executor look for work meanwhile.
              CompletableFuture.runAsync(this::start).join();
              await(ended, 1);
              assertThat(runs).doesNotContainAnyElementsOf(made);
              if (execution.hasVariable("fail")) {
                throw new IllegalStateException("Rolled back");
              }
            });
    deployDocument(
        process("main", JOB),
        process(
            "caller",
            "<serviceTask id='c' x:delegateExpression='${caller}'/>",
            userTasks("wait"),
            flows("c wait")));

    assertThatThrownBy(() -> runtime().startProcessInstanceByKey("caller", Map.of("fail", true)))
        .hasMessage("Rolled back");
    runtime().startProcessInstanceByKey("caller");
    await(ended, 1);
    closeEngine();

    assertThat(runs).hasSize(3).contains(made.get(1)).doesNotContain(made.get(0));
  }

  @Test
  void jobsOfOneInstanceNeverConflict() throws InterruptedException {
    deploy(
        "<serviceTask id='job' x:delegateExpression='${work}'><multiInstanceLoopCharacteristics x:async='true'><loopCardinality>250</loopCardinality></multiInstanceLoopCharacteristics></serviceTask>");

    start();
    await(ended, 1);

    assertThat(runs).hasSize(250);
  }

  @Test
  void workerOutlivesAJobThatFailsBadly() throws InterruptedException {
    configuration.setJobThreads(1).setJobRetryCycle("R2/PT0S");
    work =
        execution -> {
          if (execution.hasVariable("fail")) {
            Thread.currentThread().interrupt();
            throw new AssertionError("Bad\0");
          }
        };
    deploy(JOB);

    start(Map.of("fail", true));
    await(ended, 1);
    start();
    await(ended, 1);

    assertThat(runs).hasSize(3);
    assertThat(management().createIncidentQuery().singleResult().getExceptionMessage())
        .isEqualTo("Bad\uFFFD");
  }

  @Test
  void timerFiresWhenTheClockReachesIt() throws InterruptedException {
    deploy(
        "<intermediateCatchEvent id='w'><timerEventDefinition><timeDuration>PT1H</timeDuration></timerEventDefinition></intermediateCatchEvent>");
    start();

    clock.advance(Duration.ofHours(1));

    await(ended, 1);
  }
}
