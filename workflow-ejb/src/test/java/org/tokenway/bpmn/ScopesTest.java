package org.tokenway.bpmn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.bpmn.Xml.call;
import static org.tokenway.bpmn.Xml.element;
import static org.tokenway.bpmn.Xml.extensions;
import static org.tokenway.bpmn.Xml.service;
import static org.tokenway.bpmn.Xml.until;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flowIf;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tokenway.api.LimitExceededException;

class ScopesTest extends Scenario {
  private String runAdHoc(String attributes) {
    run(
        element(
            "adHocSubProcess",
            "sub " + attributes,
            userTasks("a b afterB"),
            flows("b afterB"),
            until("${done}")),
        userTasks("next"),
        between("sub next"));
    return executionAt("sub");
  }

  @Test
  void adHocActivitiesRunAsOftenAsChosenUntilTheConditionHolds() {
    String sub = runAdHoc("");
    assertThat(runtime().getEnabledActivitiesFromAdhocSubProcess(sub)).containsExactly("a", "b");
    Stream.of("a", "a", "b")
        .forEach(chosen -> runtime().executeActivityInAdhocSubProcess(sub, chosen));

    complete("b");
    assertTasks("a", "a", "afterB");
    complete("a", Map.of("done", true));

    finishWith("next");
  }

  @Test
  void adHocSubProcessCanWaitForWhatStillRunsButStartsNothingMore() {
    String sub = runAdHoc("cancelRemainingInstances='false'");
    Stream.of("a", "b").forEach(chosen -> runtime().executeActivityInAdhocSubProcess(sub, chosen));

    complete("a", Map.of("done", true));

    assertThat(runtime().getEnabledActivitiesFromAdhocSubProcess(sub)).isEmpty();
    finishWith("b", "next");
  }

  @Test
  void sequentialAdHocSubProcessRunsOneAtATime() {
    String sub = runAdHoc("ordering='Sequential'");
    runtime().executeActivityInAdhocSubProcess(sub, "a");

    assertThatThrownBy(() -> runtime().executeActivityInAdhocSubProcess(sub, "b"))
        .hasMessageContaining("'b' is not enabled");
    complete("a");
    runtime().executeActivityInAdhocSubProcess(sub, "b");
    runtime().completeAdhocSubProcess(sub);

    finishWith("next");
  }

  @Test
  void callActivityBindsToTheLatestItsOwnOrANamedVersion() {
    define("called", userTasks("v1"));
    deployDocument(
        process("called", userTasks("v2")),
        process(
            "main",
            call("latest", "${key}"),
            call("own x:calledElementBinding='deployment'", "called"),
            call(
                "named x:calledElementBinding='version' x:calledElementVersion='${version}'",
                "called")));
    define("called", userTasks("v3"));

    start(Map.of("key", "called", "version", 1));

    assertTasks("v1", "v2", "v3");
    assertThatThrownBy(() -> start(Map.of("key", "called", "version", 4)))
        .hasMessageContainingAll("'named'", "not deployed in that version");
  }

  @Test
  void callActivityPassesAllVariablesAndABusinessKey() {
    define(
        "called",
        service("work", "${execution.setVariable('b', a += execution.processBusinessKey)}"));

    String id =
        run(
            Map.of("a", "x"),
            call(
                "c",
                "called",
                extensions(
                    "<x:in variables='all'/><x:in businessKey='key-${a}'/><x:out variables='all'/>")));

    assertThat(variable(id, "b")).isEqualTo("xkey-x");
  }

  @Test
  void callsNestUpToTheLimitAndNoFurther() {
    configuration.setMaxCallDepth(20);
    define(
        "main",
        "<startEvent id='start'/><exclusiveGateway id='more' default='more_bottom'/>",
        userTasks("bottom"),
        call("c", "main", extensions("<x:in sourceExpression='${depth - 1}' target='depth'/>")),
        flows("start more bottom"),
        flowIf("more", "c", "${depth > 0}"));

    assertThatThrownBy(() -> start(Map.of("depth", 21)))
        .isInstanceOf(LimitExceededException.class)
        .hasMessageContaining("maxCallDepth");
    assertNothingIsLeft();
    start(Map.of("depth", 20));

    finishWith("bottom");
  }

  @Test
  void inputsAreLocalAndOutputsGoToTheScopeAround() {
    String id =
        run(
            Map.of("price", 4),
            element(
                "userTask",
                "work",
                extensions(
                    """
        <x:inputOutput>
          <x:inputParameter name='price'>${price * 2}</x:inputParameter>
          <x:inputParameter name='both'><x:list><x:value>${price}</x:value><x:map><x:entry key='k'>v</x:entry></x:map></x:list></x:inputParameter>
          <x:outputParameter name='total'>${price + tip}</x:outputParameter>
        </x:inputOutput>""")),
            userTasks("next"),
            flows("work next"));
    assertThat(tasks().getVariable(task("work").getId(), "both"))
        .isEqualTo(List.of(8L, Map.of("k", "v")));

    complete("work", Map.of("tip", 1));

    assertThat(runtime().getVariables(id)).isEqualTo(Map.of("price", 4, "tip", 1, "total", 9L));
  }

  @Test
  void dataAssociationsCopyBetweenDataObjectsAndATask() {
    String id =
        run(
            Map.of("order", "tea"),
            """
        <dataObject id='orderObject' name='order'/><dataObject id='replyObject' name='reply'/>
        <dataObjectReference id='orderRef' dataObjectRef='orderObject'/>
        <userTask id='work'>
          <ioSpecification><dataInput id='in' name='request'/><dataOutput id='out' name='answer'/><inputSet/><outputSet/></ioSpecification>
          <dataInputAssociation><sourceRef>orderRef</sourceRef><targetRef>in</targetRef></dataInputAssociation>
          <dataOutputAssociation><sourceRef>out</sourceRef><targetRef>replyObject</targetRef></dataOutputAssociation>
        </userTask>""");
    assertThat(tasks().getVariable(task("work").getId(), "request")).isEqualTo("tea");

    complete("work", Map.of("answer", "served"));

    assertThat(variable(id, "reply")).isEqualTo("served");
  }
}
