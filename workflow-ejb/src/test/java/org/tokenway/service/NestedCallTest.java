package org.tokenway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;
import static org.tokenway.testing.Calls.assertRefused;
import static org.tokenway.testing.Calls.delegating;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.User;
import org.tokenway.testing.EngineTest;

class NestedCallTest extends EngineTest {
  private final List<Object> seen = new ArrayList<>();

  /** Deploys start, before, work, after, where work is the given code, and a second process. */
  private void deployWork(JavaDelegate work) {
    beans.put("work", work);
    beans.put(
        "fail",
        (JavaDelegate)
            execution -> {
              throw new IllegalStateException("out of stock");
            });
    deployDocument(
        process(
            "main", between("before work after"), userTasks("before after"), delegating("work")),
        process("other", "<startEvent id='s'/>", userTasks("aside"), flows("s aside")),
        process("failing", "<startEvent id='t'/>", delegating("fail"), flows("t fail")));
  }

  @Test
  void aNestedQuerySeesWhatTheCommandHasDoneSoFar() {
    deployWork(
        execution -> {
          execution.setVariable("stage", 1);
          seen.add(runtime().createProcessInstanceQuery().variableValueEquals("stage", 1).count());
          execution
              .getEngineServices()
              .getRuntimeService()
              .setVariable(execution.getId(), "stage", 2);
          seen.add(execution.getVariable("stage"));
          seen.add(trace(execution.getProcessInstanceId()));
          runtime().startProcessInstanceByKey("other");
          tasks().claim(task("aside").getId(), "ann");
          seen.add(task("aside").getAssignee());
          seen.add(openTasks());
        });
    String id = start();

    complete("before");

    assertThat(seen)
        .containsExactly(1L, 2, List.of("start", "before", "work"), "ann", List.of("aside"));
    assertThat(trace(id)).containsExactly("start", "before", "work", "after");
    assertThat(variable(id, "stage")).isEqualTo(2);
  }

  @Test
  void aFailureUndoesTheNestedCallsToo() {
    deployWork(
        execution -> {
          runtime().startProcessInstanceByKey("other", Map.of("large", new byte[100_000]));
          identity().saveUser(new User("ann"));
          deploy(between("x"), userTasks("x"));
          throw new IOException("disk full");
        });
    String id = start();
    Map<String, Long> before = management().getTableCount();

    assertRefused(
        ProcessEngineException.class,
        () -> complete("before", Map.of("sum", 1)),
        "'work'",
        "disk full");

    assertThat(management().getTableCount()).isEqualTo(before);
    assertThat(runtime().getVariables(id)).isEmpty();
    assertThat(openTasks()).containsExactly("before");
  }

  @Test
  void aSwallowedFailureStillRollsBack() {
    deployWork(
        execution ->
            seen.add(
                catchThrowable(() -> runtime().startProcessInstanceByKey("failing")).getMessage()));
    start();

    assertRefused(
        ProcessEngineException.class, () -> complete("before"), "failed halfway", "out of stock");

    assertThat(seen).containsExactly("out of stock");
    assertThat(history().createHistoricProcessInstanceQuery().count()).isOne();
    assertThat(openTasks()).containsExactly("before");
  }

  @Test
  void aSwallowedRefusalDoesNoHarm() {
    deployWork(
        execution -> {
          execution.setVariable("list", new ArrayList<>(List.of(1)));
          seen.add(catchThrowable(() -> runtime().createMessageCorrelation("unheard").correlate()));
          execution.getVariable("list", List.class).clear();
          seen.add(catchThrowable(() -> runtime().startProcessInstanceByMessage("unheard")));
          seen.add(catchThrowable(() -> tasks().complete("gone")));
        });
    String id = start();

    complete("before");

    assertThat(seen).hasSize(3).hasOnlyElementsOfType(ObjectNotFoundException.class);
    assertThat(openTasks()).containsExactly("after");
    assertThat(variable(id, "list")).isEqualTo(List.of());
  }

  @Test
  void aDelegateCancelsItsOwnInstance() {
    deployWork(
        execution -> runtime().deleteProcessInstance(execution.getProcessInstanceId(), "Enough"));
    String id = start();

    complete("before");

    assertThat(trace(id)).containsExactly("start", "before", "work!");
    assertNothingIsLeft();
  }

  @Test
  void aDelegateSuspendsItsOwnInstance() {
    deployWork(execution -> runtime().suspendProcessInstanceById(execution.getProcessInstanceId()));
    String id = start();

    complete("before");
    assertThat(task("after").isSuspended()).isTrue();

    runtime().activateProcessInstanceById(id);
    complete("after");
    assertThat(hasEnded(id)).isTrue();
  }

  @Test
  void anErrorOfTheJvmLeavesNothingAndTheThreadUsable() {
    deployWork(
        execution -> {
          throw new NoClassDefFoundError("com/example/Gone");
        });
    start();

    assertRefused(NoClassDefFoundError.class, () -> complete("before"));

    assertThat(openTasks()).containsExactly("before");
    as("ann", () -> assertThat(openTasks()).isEmpty());
  }
}
