package org.tokenway.service;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.userTasks;
import static org.tokenway.testing.Calls.assertRefused;
import static org.tokenway.testing.Calls.delegating;
import static org.tokenway.testing.Calls.together;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tokenway.api.Group;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.RetryTransactionException;
import org.tokenway.api.Task;
import org.tokenway.api.TaskAlreadyClaimedException;
import org.tokenway.api.TaskListener;
import org.tokenway.testing.EngineTest;
import org.tokenway.testing.TestDatabase;

class ConcurrencyTest extends EngineTest {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void twentySimultaneousApprovalsAllSucceedAndJoinOnce(boolean multiInstance) {
    var approvals = new AtomicInteger();
    var joins = new AtomicInteger();
    beans.put("approved", (TaskListener) task -> approvals.incrementAndGet());
    beans.put("joined", (JavaDelegate) execution -> joins.incrementAndGet());
    String task =
        "<userTask id='%s'><extensionElements><x:taskListener event='complete' delegateExpression='${approved}'/></extensionElements>%s</userTask>";
    if (multiInstance) {
      deploy(
          between("each joined"),
          delegating("joined"),
          task.formatted(
              "each",
              "<multiInstanceLoopCharacteristics><loopCardinality>20</loopCardinality></multiInstanceLoopCharacteristics>"));
    } else {
      deploy(
          "<startEvent id='start'/><parallelGateway id='fork'/><parallelGateway id='join'/>",
          delegating("joined"),
          flows("start fork", "join joined"),
          IntStream.range(0, 20)
              .mapToObj(n -> task.formatted("t" + n, "") + flows("fork t" + n + " join"))
              .collect(joining()));
    }
    String id = start();
    List<Task> open = tasks().createTaskQuery().list();

    assertThat(together(20, n -> tasks().complete(open.get(n).getId(), Map.of("vote" + n, n))))
        .isEmpty();

    assertThat(approvals).hasValue(20);
    assertThat(joins).hasValue(1);
    assertThat(history().createHistoricVariableInstanceQuery().processInstanceId(id).count())
        .isEqualTo(20);
    assertNothingIsLeft();
  }

  @Test
  void oneOfSimultaneousClaimsWinsAndOneOfSimultaneousCompletions() {
    deploy(between("a b"), userTasks("a b"));
    start();
    String id = task("a").getId();

    assertThat(together(8, n -> tasks().claim(id, "user" + n)))
        .hasSize(7)
        .hasOnlyElementsOfType(TaskAlreadyClaimedException.class);
    assertThat(together(8, n -> tasks().complete(id)))
        .hasSize(7)
        .hasOnlyElementsOfType(ObjectNotFoundException.class);
    assertThat(openTasks()).containsExactly("b");
  }

  @Test
  void aWaitForALockEndsWithAdviceToRetryAndReadsNeverWait() throws SQLException {
    configuration.setLockTimeout(Duration.ofMillis(100));
    deploy(between("a"), userTasks("a"));
    String id = start(Map.of("x", 1));

    try (Connection rival = lockInstances()) {
      assertRefused(RetryTransactionException.class, () -> complete("a"), "lockTimeout", "Retry");
      assertThat(runtime().getVariable(id, "x")).isEqualTo(1);
      rival.rollback();
    }

    complete("a");
    assertThat(hasEnded(id)).isTrue();
  }

  @Test
  void theLimitOnAWaitIsGoneForTheRestOfTheTransaction() {
    assumeTrue(TestDatabase.isPostgres(), "H2 takes the limit with each statement");
    engine();
    database()
        .execute("alter table tw_group add seen varchar default current_setting('lock_timeout')");

    // Takes a lock, then inserts in the same transaction.
    identity().saveGroup(new Group("east"));

    database().execute("update tw_group set name = (seen = current_setting('lock_timeout'))::text");
    assertThat(identity().createGroupQuery().singleResult().getName()).isEqualTo("true");
  }

  @Test
  void aDeadlockUndoesOneSideWhichCanThenRetry() {
    var bothLocked = new CountDownLatch(2);
    beans.put(
        "cross",
        (JavaDelegate)
            execution -> {
              bothLocked.countDown();
              bothLocked.await();
              runtime().setVariable(execution.getVariable("other", String.class), "touched", true);
            });
    configuration.setLockTimeout(Duration.ofSeconds(3));
    deploy(between("a cross b"), userTasks("a b"), delegating("cross"));
    List<String> ids = List.of(start(), start());
    List<Task> open = tasks().createTaskQuery().list();

    assertThat(
            together(
                2, n -> tasks().complete(open.get(n).getId(), Map.of("other", ids.get(1 - n)))))
        .isNotEmpty()
        .hasOnlyElementsOfType(RetryTransactionException.class);

    for (Task undone : tasks().createTaskQuery().taskDefinitionKey("a").list()) {
      assertThat(tasks().hasVariable(undone.getId(), "other")).isFalse();
      tasks()
          .complete(
              undone.getId(),
              Map.of("other", ids.get(1 - ids.indexOf(undone.getProcessInstanceId()))));
    }
    assertThat(openTasks()).containsExactly("b", "b");
    assertThat(runtime().createProcessInstanceQuery().variableValueEquals("touched", true).count())
        .isEqualTo(2);
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void theWaitEndsAlsoIfTheHolderHasRolledAStatementBack() throws SQLException {
    configuration.setLockTimeout(Duration.ofMillis(100));
    deploy(between("a"), userTasks("a"));
    start();

    try (Connection holder = lockInstances();
        var statement = holder.createStatement()) {
      var before = holder.setSavepoint();
      statement.execute("update tw_task set priority = 1");
      holder.rollback(before);

      assertThatThrownBy(() -> complete("a")).isInstanceOf(RetryTransactionException.class);
    }
  }

  private Connection lockInstances() throws SQLException {
    Connection connection = database().dataSource().getConnection();
    connection.setAutoCommit(false);
    try (var statement = connection.createStatement()) {
      statement.execute("select 1 from tw_instance for update");
    }
    return connection;
  }
}
