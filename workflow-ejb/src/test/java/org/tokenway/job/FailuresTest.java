package org.tokenway.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.tokenway.api.EngineEvent;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.Job;
import org.tokenway.testing.EngineTest;
import org.tokenway.testing.TestDatabase;

/** However a job fails, its work is undone and the attempt is recorded with its first cause. */
class FailuresTest extends EngineTest {
  private final List<EngineEvent.Type> events = new ArrayList<>();
  private JavaDelegate work = execution -> {};

  private String startJob(String retryCycle) {
    configuration.addEventListener(event -> events.add(event.getType()));
    beans.put(
        "work",
        (JavaDelegate)
            execution -> {
              execution.setVariable("touched", true);
              work.execute(execution);
            });
    deploy(
        "<serviceTask id='job' x:async='true' x:delegateExpression='${work}'><extensionElements>"
            + retryCycle
            + "</extensionElements></serviceTask>",
        userTasks("next"),
        flows("job next"));
    return start();
  }

  private void failWith(RuntimeException failure) {
    work =
        execution -> {
          throw failure;
        };
  }

  private Job job() {
    return management().createJobQuery().singleResult();
  }

  private void assertUndoneAndRecorded(String instance, String cause) {
    assertThat(runJobs()).hasSize(1);
    assertThat(runtime().getVariables(instance)).isEmpty();
    assertThat(openTasks()).isEmpty();
    assertThat(job().getFailures()).isEqualTo(1);
    assertThat(job().getExceptionMessage()).containsIgnoringCase(cause);
  }

  @Test
  void retriesBackOffAndEndInAnIncidentThatCanBeRetried() {
    failWith(new IllegalStateException("Away", new IOException("No route")));
    assertUndoneAndRecorded(startJob(""), "Away");

    for (Duration pause : List.of(Duration.ofSeconds(10), Duration.ofMinutes(1))) {
      assertThat(job().getDuedate()).isEqualTo(clock.instant().plus(pause));
      clock.advance(pause);
      assertThat(runJobs()).hasSize(1);
    }
    advance("P1D");

    String incident = management().createIncidentQuery().singleResult().getId();
    assertThat(management().getJobExceptionStacktrace(incident)).contains("IOException: No route");
    assertThat(events).containsOnlyOnce(EngineEvent.Type.INCIDENT_CREATED);
    work = execution -> {};
    management().setJobRetries(incident, 1);
    advance("PT0S");
    assertThat(openTasks()).containsExactly("next");
  }

  @Test
  void modelGivesItsOwnRetries() {
    failWith(new IllegalStateException());

    assertUndoneAndRecorded(
        startJob("<x:failedJobRetryTimeCycle>R5/PT2H</x:failedJobRetryTimeCycle>"),
        "IllegalStateException");

    assertThat(job().getRetries()).isEqualTo(4);
    assertThat(job().getDuedate()).isEqualTo(clock.instant().plus(Duration.ofHours(2)));
  }

  @Test
  void errorOfTheMachineIsRecorded() {
    work =
        execution -> {
          throw new StackOverflowError("Too deep");
        };
    startJob("");

    assertThatThrownBy(() -> management().executeJob(job().getId()))
        .isInstanceOf(StackOverflowError.class);

    assertThat(job().getExceptionMessage()).isEqualTo("Too deep");
  }

  @Test
  void doomedTransactionIsRecordedThoughTheDelegateHidTheCause() {
    deployDocument(process("broken", "<serviceTask id='s' x:expression='${missing}'/>"));
    closeEngine(); // So that it is built again, with the bean.
    work =
        execution ->
            assertThatThrownBy(() -> runtime().startProcessInstanceByKey("broken")).isNotNull();

    assertUndoneAndRecorded(startJob(""), "missing");
  }

  @Test
  void timeOutIsRecorded() {
    configuration.setJobTimeout(Duration.ofSeconds(1));
    // A time-out goes by real time, not by the clock of the engine.
    work =
        execution ->
            assertThat(new CountDownLatch(1).await(1_050, TimeUnit.MILLISECONDS)).isFalse();

    assertUndoneAndRecorded(startJob(""), "timed out");
  }

  @Test
  void refusalByTheDatabaseIsRecorded() {
    String instance = startJob("");
    if (TestDatabase.isPostgres()) {
      // Only PostgreSQL can put the check off until the commit.
      database().execute("create table no_task (id varchar primary key)");
      database()
          .execute(
              "alter table tw_task add constraint refused foreign key (node_id) references no_task initially deferred");
    } else {
      database().execute("alter table tw_task add constraint refused check (node_id <> 'next')");
    }

    assertUndoneAndRecorded(instance, "refused");
  }

  @Test
  void anyTextOfAFailureIsRecorded() {
    failWith(new IllegalStateException("a\0b\uD800c😀" + "x".repeat(1_000_000)));

    assertUndoneAndRecorded(startJob(""), "a\uFFFDb\uFFFDc😀xxx");

    assertThat(management().getJobExceptionStacktrace(job().getId()))
        .contains("a\uFFFDb", "FailuresTest");
  }

  @Test
  void failedTimerKeepsTheTimesOfItsCycle() {
    beans.put("work", (JavaDelegate) execution -> work.execute(execution));
    failWith(new IllegalStateException("Away"));
    deploy(
        "<startEvent id='tick'><timerEventDefinition><timeCycle>R/PT1H</timeCycle></timerEventDefinition></startEvent>",
        "<serviceTask id='job' x:delegateExpression='${work}'/>",
        flows("tick job"));
    clock.advance(Duration.ofHours(1));
    assertThat(runJobs()).hasSize(1);

    work = execution -> {};
    advance("PT10S");

    assertThat(job().getDuedate()).isEqualTo("2030-01-01T02:00:00Z");
    assertThat(job().getFailures()).isZero();
  }
}
