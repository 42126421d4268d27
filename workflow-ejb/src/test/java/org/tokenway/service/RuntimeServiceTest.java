package org.tokenway.service;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flowIf;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;
import static org.tokenway.testing.Calls.assertRefused;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.tokenway.api.Execution;
import org.tokenway.api.ExecutionQuery;
import org.tokenway.api.HistoricProcessInstance;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.ProcessInstance;
import org.tokenway.api.SuspendedException;
import org.tokenway.api.Task;
import org.tokenway.testing.EngineTest;

class RuntimeServiceTest extends EngineTest {
  private String executionAt(String activity) {
    return runtime().createExecutionQuery().activityId(activity).singleResult().getId();
  }

  @Test
  void startingTellsOfTheInstance() {
    deploy(
        between("choose"),
        "<exclusiveGateway id='choose' default='choose_end'/>",
        userTasks("a"),
        flowIf("choose", "a", "${wait}"));

    ProcessInstance waiting =
        runtime().startProcessInstanceByKey("main", "K-1", Map.of("wait", true));
    ProcessInstance over =
        runtime().startProcessInstanceById(waiting.getProcessDefinitionId(), Map.of("wait", false));

    assertThat(waiting)
        .extracting(
            ProcessInstance::getProcessDefinitionKey,
            ProcessInstance::getBusinessKey,
            ProcessInstance::getStartTime,
            ProcessInstance::isEnded,
            ProcessInstance::getRootProcessInstanceId,
            ProcessInstance::getSuperProcessInstanceId)
        .containsExactly("main", "K-1", clock.instant(), false, waiting.getId(), null);
    assertThat(runtime().createProcessInstanceQuery().singleResult()).isEqualTo(waiting);
    assertThat(over.isEnded()).isTrue();
    assertRefused(
        ObjectNotFoundException.class, () -> runtime().getVariables(over.getId()), over.getId());
  }

  @Test
  void aVariableGoesToTheNearestScopeThatHasItsName() {
    deploy(
        between("part"),
        "<subProcess id='part'><startEvent id='in'/><receiveTask id='wait'/>",
        flows("in wait"),
        "</subProcess>");
    String id = start(Map.of("shadowed", "outer"));
    String wait = executionAt("wait");

    runtime().setVariableLocal(executionAt("part"), "shadowed", "inner");
    runtime().setVariables(wait, Map.of("shadowed", "changed", "fresh", 1));
    runtime().setVariable(id, "nothing", null);

    assertThat(runtime().getVariables(wait))
        .containsOnly(entry("shadowed", "changed"), entry("fresh", 1), entry("nothing", null));
    assertThat(runtime().getVariablesLocal(wait)).isEmpty();
    assertThat(runtime().getVariableLocal(id, "shadowed")).isEqualTo("outer");
    assertThat(runtime().hasVariable(wait, "nothing")).isTrue();
    assertThat(runtime().hasVariable(wait, "absent")).isFalse();

    runtime().removeVariable(wait, "shadowed");
    runtime().removeVariable(wait, "absent");
    assertThat(runtime().getVariable(wait, "shadowed", String.class)).isEqualTo("outer");
    assertRefused(
        InvalidArgumentException.class,
        () -> runtime().getVariable(id, "fresh", Long.class),
        "'fresh'",
        "Integer",
        "Long");
  }

  @Test
  void valuesAreCopiedInAndOut() {
    deploy(between("a"), userTasks("a"));
    var given = new ArrayList<>(List.of("x"));
    String id = start(Map.of("list", given));

    given.clear();
    ((List<?>) runtime().getVariable(id, "list")).clear();
    runtime().getVariables(id).clear();

    assertThat(runtime().getVariable(id, "list")).isEqualTo(List.of("x"));
    assertThatThrownBy(() -> tasks().createTaskQuery().list().clear())
        .isInstanceOf(UnsupportedOperationException.class);
    assertThatThrownBy(() -> task("a").getCandidateUsers().add("me"))
        .isInstanceOf(UnsupportedOperationException.class);
  }

  @Test
  void onlyAWaitForATriggerIsTriggered() {
    deploy(between("wait a"), "<receiveTask id='wait'/>", userTasks("a"));
    String id = start();
    String wait = executionAt("wait");

    assertRefused(
        InvalidArgumentException.class, () -> runtime().trigger(id), "does not wait for a trigger");
    runtime().trigger(wait, Map.of("answer", 42));

    assertThat(runtime().getVariable(id, "answer")).isEqualTo(42);
    assertRefused(ObjectNotFoundException.class, () -> runtime().trigger(wait), wait);
    assertRefused(
        InvalidArgumentException.class, () -> runtime().trigger(task("a").getId()), "'a'");
  }

  @Test
  void aSignalReachesOneExecutionOrAll() {
    deployDocument(
        "<signal id='go' name='go'/>",
        process(
            "main",
            between("wait a"),
            userTasks("a"),
            "<intermediateCatchEvent id='wait'><signalEventDefinition signalRef='go'/></intermediateCatchEvent>"));
    String first = start();
    String second = start();
    String waiting =
        runtime()
            .createExecutionQuery()
            .signalEventSubscriptionName("go")
            .processInstanceId(first)
            .singleResult()
            .getId();

    assertRefused(
        ObjectNotFoundException.class,
        () -> runtime().messageEventReceived("go", waiting),
        "does not wait for 'go'");
    runtime().signalEventReceived("go", waiting);
    assertThat(task("a").getProcessInstanceId()).isEqualTo(first);

    runtime().signalEventReceived("go", Map.of("heard", true));
    assertThat(
            runtime()
                .createProcessInstanceQuery()
                .variableValueEquals("heard", true)
                .singleResult()
                .getId())
        .isEqualTo(second);
  }

  @Test
  void conditionsStartTheProcessesWhoseConditionHolds() {
    deploy(
        "<startEvent id='s'><conditionalEventDefinition><condition>${heat gt 30}</condition></conditionalEventDefinition></startEvent>",
        flows("s a"),
        userTasks("a"));

    assertThat(runtime().startProcessInstancesByCondition(null, Map.of("heat", 20))).isEmpty();
    assertThat(runtime().startProcessInstancesByCondition("K", Map.of("heat", 40)))
        .extracting(ProcessInstance::getBusinessKey)
        .containsExactly("K");
    assertThat(tasks().getVariable(task("a").getId(), "heat")).isEqualTo(40);
  }

  @Test
  void anAdHocSubProcessIsDrivenFromOutside() {
    deploy(between("free"), "<adHocSubProcess id='free'>", userTasks("a b"), "</adHocSubProcess>");
    String id = start();
    String free = executionAt("free");

    assertThat(runtime().getEnabledActivitiesFromAdhocSubProcess(free)).containsExactly("a", "b");
    assertRefused(
        InvalidArgumentException.class,
        () -> runtime().executeActivityInAdhocSubProcess(free, "c"),
        "'c' is not enabled");
    assertRefused(
        InvalidArgumentException.class,
        () -> runtime().completeAdhocSubProcess(id),
        "not a running ad-hoc");
    runtime().executeActivityInAdhocSubProcess(free, "b");
    assertThat(runtime().getActiveActivityIds(id)).containsExactly("free", "b");
    runtime().completeAdhocSubProcess(free);

    assertThat(hasEnded(id)).isTrue();
  }

  @Test
  void aSuspendedInstanceCanBeReadAndCancelledButNotMoved() {
    deployDocument(
        process("main", between("call"), "<callActivity id='call' calledElement='part'/>"),
        process(
            "part",
            "<startEvent id='in'/><receiveTask id='wait'/>",
            userTasks("a"),
            flows("in a", "in wait")));
    String id = start(Map.of("x", 1));
    Task task = task("a");

    assertRefused(
        InvalidArgumentException.class,
        () -> runtime().suspendProcessInstanceById(task.getProcessInstanceId()),
        "only a part of instance " + id);
    runtime().suspendProcessInstanceById(id);
    runtime().suspendProcessInstanceById(id);

    assertThat(runtime().createProcessInstanceQuery().suspended().count()).isEqualTo(2);
    assertThat(runtime().createExecutionQuery().list()).allMatch(Execution::isSuspended);
    assertThat(runtime().getVariable(id, "x")).isEqualTo(1);
    assertRefused(SuspendedException.class, () -> tasks().complete(task.getId()));
    assertRefused(SuspendedException.class, () -> tasks().claim(task.getId(), "ann"));
    assertRefused(SuspendedException.class, () -> runtime().trigger(executionAt("wait")));
    assertRefused(SuspendedException.class, () -> runtime().setVariable(id, "x", 2));

    runtime().activateProcessInstanceById(id);
    assertThat(runtime().createProcessInstanceQuery().active().count()).isEqualTo(2);
    runtime().trigger(executionAt("wait"));
    runtime().suspendProcessInstanceById(id);
    runtime().deleteProcessInstance(id, "Withdrawn");

    assertNothingIsLeft();
    assertThat(history().createHistoricProcessInstanceQuery().deleted().list())
        .extracting(HistoricProcessInstance::getDeleteReason)
        .containsExactly("Withdrawn", "Withdrawn");
    assertThat(history().createHistoricTaskInstanceQuery().singleResult().getDeleteReason())
        .isEqualTo("Withdrawn");
    assertRefused(
        ObjectNotFoundException.class, () -> runtime().deleteProcessInstance(id, null), id);
  }

  @Test
  void executionsAreFoundByWhereTheyAre() {
    deployDocument(
        "<message id='m' name='paid'/>",
        process("main", between("pay"), "<receiveTask id='pay' messageRef='m'/>"),
        process(
            "many",
            "<startEvent id='in'/>",
            flows("in each"),
            "<userTask id='each'><multiInstanceLoopCharacteristics><loopCardinality>2</loopCardinality></multiInstanceLoopCharacteristics></userTask>"));
    ProcessInstance paying = runtime().startProcessInstanceByKey("main", "K", Map.of("n", 1));
    String many = runtime().startProcessInstanceByKey("many").getId();
    Supplier<ExecutionQuery> all = runtime()::createExecutionQuery;

    assertThat(at(all.get().processInstanceId(many))).isEqualTo("null each each each");
    assertThat(at(all.get().activityId("each"))).isEqualTo("each each");
    assertThat(runtime().getActiveActivityIds(many)).containsExactly("each", "each");
    assertThat(at(all.get().parentId(paying.getId()))).isEqualTo("pay");
    assertThat(at(all.get().executionId(executionAt("pay")))).isEqualTo("pay");
    assertThat(at(all.get().messageEventSubscriptionName("paid"))).isEqualTo("pay");
    assertThat(at(all.get().processInstanceBusinessKey("K"))).isEqualTo("null pay");
    assertThat(at(all.get().processDefinitionKey("main"))).isEqualTo("null pay");
    assertThat(at(all.get().processDefinitionId(paying.getProcessDefinitionId())))
        .isEqualTo("null pay");
    assertThat(at(all.get().processVariableValueEquals("n", 1L))).isEqualTo("null pay");
    assertThat(at(all.get().orderByProcessInstanceId().desc()))
        .isEqualTo("each each each null pay null");
  }

  private static String at(ExecutionQuery query) {
    return query.list().stream().map(Execution::getActivityId).collect(joining(" "));
  }
}
