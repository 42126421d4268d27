package org.tokenway.bpmn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.bpmn.Xml.boundary;
import static org.tokenway.bpmn.Xml.call;
import static org.tokenway.bpmn.Xml.element;
import static org.tokenway.bpmn.Xml.error;
import static org.tokenway.bpmn.Xml.extensions;
import static org.tokenway.bpmn.Xml.message;
import static org.tokenway.bpmn.Xml.service;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.userTasks;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tokenway.api.DelegateExecution;
import org.tokenway.api.Expression;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.ObjectNotFoundException;

class TasksTest extends Scenario {
  public static final class Greeter implements JavaDelegate {
    String greeting;
    private Expression name;

    public void setName(Expression name) {
      this.name = name;
    }

    @Override
    public void execute(DelegateExecution execution) {
      execution.setVariable("text", greeting + name.getValue(execution));
    }
  }

  private static String script(String id, String format, String text) {
    return element(
        "scriptTask",
        id + " x:resultVariable='" + id + "' scriptFormat='" + format + "'",
        "<script><![CDATA[" + text + "]]></script>");
  }

  private static String mapException(String code, String attributes, String className) {
    return extensions(
        "<x:mapException errorCode='%s' %s>%s</x:mapException>"
            .formatted(code, attributes, className));
  }

  @Test
  void scriptsInElAlwaysRunAndOthersAreRefusedWhileOff() {
    String id =
        run(
            Map.of("a", 2),
            script("bare", "el", "a + 1"),
            script("braced", "juel", "\n ${bare * 2} "),
            flows("bare braced"));

    assertThat(variable(id, "braced")).isEqualTo(6L);
    assertThatThrownBy(() -> run(script("g", "groovy", "1")))
        .isInstanceOf(InvalidModelException.class)
        .hasMessageContaining("scriptLanguages");
  }

  @Test
  void groovySeesVariablesAndBeansAndThrowsBpmnErrors() {
    configuration.setScriptLanguages(Set.of("groovy"));

    String id =
        run(
            Map.of("items", List.of(1, 2)),
            script(
                "text",
                "Groovy",
                "scratch = items.sum(); items << 3; probe.note(scratch); \"sum $scratch\""),
            script("failing", "groovy", "throw new org.tokenway.api.BpmnError('E')"),
            boundary("b", "failing", true, error("E")),
            element(
                "userTask",
                "repair",
                extensions(
                    "<x:taskListener event='create'><x:script scriptFormat='groovy'>task.assignee = text</x:script></x:taskListener>")),
            flows("text failing", "b repair"));

    assertThat(runtime().getVariables(id))
        .isEqualTo(Map.of("items", List.of(1, 2, 3), "text", "sum 3"));
    assertThat(probe.notes).containsExactly(3);
    assertThat(task("repair").getAssignee()).isEqualTo("sum 3");
    assertThatThrownBy(() -> run(script("g", "groovy", "1 +* (")))
        .isInstanceOf(InvalidModelException.class)
        .hasMessageContaining("not well-formed");
  }

  @Test
  void listenerRunsAScript() {
    run(
        element(
            "task",
            "work",
            extensions(
                "<x:executionListener event='end' type='script'><x:script language='juel'>${probe.note(execution.eventName)}</x:script></x:executionListener>")));

    assertThat(probe.notes).containsExactly("end");
  }

  @Test
  void fieldsAreInjectedAndAStringIsNeverEvaluated() {
    String task = "greet x:class='" + Greeter.class.getName() + "'";

    String id =
        run(
            Map.of("who", "Ann"),
            element(
                "serviceTask",
                task,
                extensions(
                    "<x:field name='greeting' stringValue='${who}: '/><x:field name='name' expression='${who}'/>")));

    assertThat(variable(id, "text")).isEqualTo("${who}: Ann");
    assertThatThrownBy(
            () ->
                run(
                    element(
                        "serviceTask", task, extensions("<x:field name='nmae' stringValue='x'/>"))))
        .hasMessageContaining("no setter or field 'nmae'");
  }

  @Test
  void skipExpressionSkipsWorkUnlessSkippingIsTurnedOff() {
    String skip = " x:skipExpression='${hurry}'";
    define(
        "main",
        service("note" + skip, "${probe.note('ran')}"),
        element("userTask", "review" + skip),
        userTasks("next"),
        between("note review next"));

    start(Map.of("hurry", true));
    assertThat(probe.notes).isEmpty();
    start();
    start(Map.of("hurry", true, "_FLOWABLE_SKIP_EXPRESSION_ENABLED", false));

    assertTasks("next", "review", "review");
  }

  @ParameterizedTest
  @CsvSource({
    "'', java.lang.IllegalStateException",
    "includeChildExceptions='true', java.lang.RuntimeException",
    "'', ''"
  })
  void mappedExceptionBecomesAnError(String attributes, String className) {
    run(
        service("work", "${probe.fail('no')}", mapException("E", attributes, className)),
        boundary("b", "work", true, error("E")),
        userTasks("repair"),
        flows("b repair"));

    finishWith("repair");
  }

  @Test
  void callActivityMapsWhatTheTasksBelowItDoNot() {
    define(
        "called",
        service("work", "${probe.fail('no')}", mapException("F", "", "java.io.IOException")));
    assertThatThrownBy(() -> runtime().startProcessInstanceByKey("called"))
        .hasStackTraceContaining("IllegalStateException: no");

    run(
        call("c", "called", mapException("E", "", "java.lang.IllegalStateException")),
        boundary("b", "c", true, error("E")),
        userTasks("repair"),
        flows("b repair"));

    finishWith("repair");
  }

  @Test
  void triggerableTaskWorksOnceAndThenWaits() {
    String id = run(service("ask x:triggerable='true'", "${probe.note('asked')}"));

    runtime().trigger(executionAt("ask"), Map.of("answer", 42));

    assertThat(probe.notes).containsExactly("asked");
    assertThat(variable(id, "answer")).isEqualTo(42);
    assertNothingIsLeft();
  }

  @Test
  void asyncAfterCommitsTheTaskAndItsBoundaryEventsAreOver() {
    run(
        "<userTask id='work' x:asyncAfter='true'/>",
        boundary("b", "work", true, message("m")),
        service("next", "${probe.note('next')}"),
        flows("work next"));

    complete("work");
    assertThat(probe.notes).isEmpty();
    assertThatThrownBy(() -> send("m")).isInstanceOf(ObjectNotFoundException.class);
    advance("PT0S");

    assertThat(probe.notes).containsExactly("next");
    assertNothingIsLeft();
  }
}
