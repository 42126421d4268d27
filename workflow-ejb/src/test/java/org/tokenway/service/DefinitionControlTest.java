package org.tokenway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;
import static org.tokenway.testing.Calls.assertRefused;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tokenway.api.Deployment;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.SuspendedException;
import org.tokenway.testing.EngineTest;

class DefinitionControlTest extends EngineTest {
  private Deployment deployStartedBy(String key, String message, String task) {
    return deployDocument(
        "<message id='m' name='" + message + "'/>",
        process(
            key,
            "<startEvent id='s'><messageEventDefinition messageRef='m'/></startEvent>",
            flows("s " + task),
            userTasks(task)));
  }

  private String latest(String key) {
    return repository()
        .createProcessDefinitionQuery()
        .processDefinitionKey(key)
        .latestVersion()
        .singleResult()
        .getId();
  }

  @Test
  void aSuspendedDefinitionStartsNothingButItsInstancesGoOn() {
    deploy(between("a b"), userTasks("a b"));
    start();

    repository().suspendProcessDefinitionById(latest("main"));
    assertRefused(SuspendedException.class, this::start, "'main' is suspended");
    complete("a");

    repository().activateProcessDefinitionById(latest("main"));
    start();
    assertThat(openTasks()).containsExactly("a", "b");
  }

  @Test
  void everyVersionIsSuspendedWithItsInstancesIfAsked() {
    for (int version = 1; version <= 2; version++) {
      deploy(between("a"), userTasks("a"));
      start();
    }

    repository().suspendProcessDefinitionByKey("main", true);
    assertThat(tasks().createTaskQuery().suspended().count()).isEqualTo(2);
    repository().activateProcessDefinitionByKey("main");
    assertThat(repository().createProcessDefinitionQuery().active().count()).isEqualTo(2);
    assertThat(tasks().createTaskQuery().suspended().count()).isEqualTo(2);
    repository().activateProcessDefinitionById(latest("main"), true);
    assertThat(tasks().createTaskQuery().active().singleResult().getProcessDefinitionId())
        .isEqualTo(latest("main"));
  }

  @Test
  void runningWorkIsDroppedOnlyByCascade() {
    String deployment = deploy(between("a"), userTasks("a")).getId();
    start();
    complete("a");
    start(Map.of("large", "x".repeat(100_000)));

    assertRefused(
        InvalidArgumentException.class,
        () -> repository().deleteDeployment(deployment),
        "1 running",
        "cascade");
    assertThat(openTasks()).containsExactly("a");

    repository().deleteDeployment(deployment, true);
    assertThat(management().getTableCount())
        .contains(
            entry("tw_instance", 0L),
            entry("tw_task", 0L),
            entry("tw_trail", 0L),
            entry("tw_value", 0L));
    assertThat(repository().createDeploymentQuery().list()).isEmpty();
    assertRefused(ObjectNotFoundException.class, this::start, "'main'");
    assertRefused(
        ObjectNotFoundException.class, () -> repository().deleteDeployment(deployment), deployment);
  }

  @Test
  void withoutCascadeHistoryStaysAndTheVersionIsNotUsedAgain() {
    deploy(between("a"), userTasks("a"));
    String id = start();
    complete("a");

    repository().deleteProcessDefinition(latest("main"), false);
    deploy(between("b"), userTasks("b"));

    assertThat(trace(id)).containsExactly("start", "a", "end");
    assertThat(repository().createProcessDefinitionQuery().singleResult().getVersion())
        .isEqualTo(2);
  }

  @Test
  void deletingACalledProcessCancelsItsCallers() {
    deploy(between("call"), "<callActivity id='call' calledElement='part'/>");
    deployDocument(process("part", between("a"), userTasks("a")));
    String id = start();

    repository().deleteProcessDefinition(latest("part"), true);

    assertThat(trace(id)).containsExactly("start", "call!");
    assertNothingIsLeft();
  }

  @Test
  void startEventsFollowTheLatestVersion() {
    deployStartedBy("main", "old", "one");
    String second = deployStartedBy("main", "new", "two").getId();
    assertRefused(
        ObjectNotFoundException.class,
        () -> runtime().startProcessInstanceByMessage("old"),
        "'old'");
    runtime().startProcessInstanceByMessage("new");
    assertThat(openTasks()).containsExactly("two");

    repository().suspendProcessDefinitionByKey("main");
    assertRefused(
        ObjectNotFoundException.class,
        () -> runtime().startProcessInstanceByMessage("new"),
        "No active process");

    repository().deleteDeployment(second, true);
    repository().activateProcessDefinitionByKey("main");
    runtime().startProcessInstanceByMessage("old");
    assertThat(openTasks()).containsExactly("one");
  }

  @Test
  void onlyTheLatestVersionHasATimerStart() {
    String nightly =
        "<startEvent id='s'><timerEventDefinition><timeCycle>R/P1D</timeCycle></timerEventDefinition></startEvent>";
    deploy(nightly, flows("s one"), userTasks("one"));
    deploy(nightly, flows("s two"), userTasks("two"));

    advance("P1D");

    assertThat(openTasks()).containsExactly("two");
  }

  @Test
  void aMessageNeverStartsTwoProcesses() {
    deployStartedBy("main", "order", "one");
    assertRefused(
        InvalidModelException.class,
        () -> deployStartedBy("rival", "order", "a"),
        "already starts process 'main'");

    String second = deployStartedBy("main", "other", "two").getId();
    deployStartedBy("rival", "order", "a");
    assertRefused(
        InvalidArgumentException.class,
        () -> repository().deleteDeployment(second),
        "'order'",
        "'rival'");

    runtime().startProcessInstanceByMessage("other");
    assertThat(openTasks()).containsExactly("two");
  }
}
