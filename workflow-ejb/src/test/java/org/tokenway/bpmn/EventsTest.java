package org.tokenway.bpmn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.bpmn.Xml.after;
import static org.tokenway.bpmn.Xml.boundary;
import static org.tokenway.bpmn.Xml.call;
import static org.tokenway.bpmn.Xml.catching;
import static org.tokenway.bpmn.Xml.element;
import static org.tokenway.bpmn.Xml.end;
import static org.tokenway.bpmn.Xml.error;
import static org.tokenway.bpmn.Xml.escalation;
import static org.tokenway.bpmn.Xml.extensions;
import static org.tokenway.bpmn.Xml.handler;
import static org.tokenway.bpmn.Xml.listener;
import static org.tokenway.bpmn.Xml.message;
import static org.tokenway.bpmn.Xml.parallel;
import static org.tokenway.bpmn.Xml.service;
import static org.tokenway.bpmn.Xml.signal;
import static org.tokenway.bpmn.Xml.subProcess;
import static org.tokenway.bpmn.Xml.throwing;
import static org.tokenway.bpmn.Xml.timer;
import static org.tokenway.bpmn.Xml.times;
import static org.tokenway.bpmn.Xml.when;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tokenway.api.JavaDelegate;

class EventsTest extends Scenario {
  /** The events that come from outside. Each can happen twice. */
  enum Outside {
    MESSAGE(message("m")),
    SIGNAL(signal("s")),
    TIMER(timer("timeCycle", "R2/PT1H")),
    CONDITION(when("${go}"));

    final String definition;

    Outside(String definition) {
      this.definition = definition;
    }
  }

  private void happen(Outside event, String instance) {
    switch (event) {
      case MESSAGE -> send("m");
      case SIGNAL -> runtime().signalEventReceived("s");
      case TIMER -> advance("PT1H");
      case CONDITION -> {
        runtime().setVariable(instance, "go", false);
        runtime().setVariable(instance, "go", true);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void eventWorksInEveryCatchingPosition(Outside event) {
    String on = event.definition;

    String id =
        run(
            userTasks("work side"),
            between("work"),
            boundary("b", "work", false, on),
            flows("b side"));
    happen(event, id);
    happen(event, id);
    finishWith("side", "work", "side");

    id =
        run(
            userTasks("work side"),
            between("work"),
            boundary("b", "work", true, on),
            flows("b side"));
    happen(event, id);
    finishWith("side");

    id =
        run(
            subProcess(
                "sub", userTasks("work"), handler("h", false, on, "side", userTasks("side"))));
    happen(event, id);
    happen(event, id);
    finishWith("work", "side", "side");

    id =
        run(
            subProcess("sub", userTasks("work"), handler("h", true, on, "side", userTasks("side"))),
            userTasks("next"),
            between("sub next"));
    happen(event, id);
    finishWith("side", "next");

    id =
        run(
            "<eventBasedGateway id='race'/>",
            catching("won", on),
            catching("lost", message("n")),
            userTasks("side"),
            between("race won side"),
            flows("race lost"));
    happen(event, id);
    finishWith("side");
  }

  @Test
  void conditionsAndSignalsStartInstances() {
    define(
        "main",
        element("startEvent", "hot", when("${degrees > 30}")),
        element("startEvent", "alarm", signal("s")),
        userTasks("cool look"),
        flows("hot cool", "alarm look"));

    assertThat(runtime().startProcessInstancesByCondition(null, Map.of("degrees", 20))).isEmpty();
    runtime().startProcessInstancesByCondition(null, Map.of("degrees", 31));
    runtime().signalEventReceived("s", Map.of("where", "cellar"));

    assertTasks("cool", "look");
    assertThat(tasks().getVariable(task("look").getId(), "where")).isEqualTo("cellar");
  }

  @Test
  void conditionThatHoldsFromTheStartInterruptsBeforeAnyWork() {
    String id =
        run(
            Map.of("stop", true),
            userTasks("work"),
            between("work"),
            handler("h", true, when("${stop}"), "side", userTasks("side")));

    assertThat(trace(id)).containsExactly("h", "hStart", "side");
    finishWith("side");
  }

  @Test
  void conditionSeesAListChangedInPlace() {
    beans.put(
        "adder", (JavaDelegate) execution -> ((List<?>) execution.getVariable("open")).clear());
    run(
        Map.of("open", List.of("x")),
        parallel("fork"),
        catching("w", when("${empty open}")),
        userTasks("work next"),
        "<serviceTask id='clear' x:delegateExpression='${adder}'/>",
        between("fork w next"),
        flows("fork work clear"));

    finishWith("work", "next");
  }

  @Test
  void conditionThatAsksABeanIsEvaluatedAfterAnyChange() {
    var stock = new ArrayList<String>();
    beans.put("stock", stock);
    String id = run(catching("w", when("${stock.contains('tea')}")));

    stock.add("tea");
    runtime().setVariable(id, "delivered", true);

    assertNothingIsLeft();
  }

  @Test
  void conditionWaitsUntilACancellationIsOver() {
    run(
        subProcess(
            "outer",
            extensions(listener("end", "${probe.note('outer')}")),
            subProcess(
                "inner",
                extensions(listener("end", "${probe.note('inner')}")),
                element(
                    "userTask",
                    "work",
                    extensions(listener("end", "${execution.setVariable('stop', true)}")))),
            boundary("byMessage", "inner", true, message("m"))),
        boundary("byCondition", "outer", true, when("${stop}")));

    send("m");

    assertThat(probe.notes).containsExactly("inner", "outer");
    assertNothingIsLeft();
  }

  @Test
  void multipleEventHappensOnAnyTriggerAndParallelMultipleOnAll() {
    run(
        catching("any", message("m"), signal("s")),
            catching("all parallelMultiple='true'", message("m"), signal("s"), after("PT1H")),
        userTasks("next"), between("any all next"));

    runtime().signalEventReceived("s");
    advance("PT1H");
    send("m");
    assertTasks();
    runtime().signalEventReceived("s");

    finishWith("next");
  }

  @Test
  void parallelMultipleBoundaryEventCollectsAgain() {
    run(
        userTasks("work side"),
        between("work"),
        flows("b side"),
        element(
            "boundaryEvent",
            "b attachedToRef='work' cancelActivity='false' parallelMultiple='true'",
            message("m"),
            message("n")));

    Stream.of("m", "n", "n", "m", "m").forEach(this::send);

    finishWith("side", "side", "work");
  }

  @Test
  void multipleEndEventThrowsAll() {
    define("listener", catching("w", signal("s")), userTasks("heard"), between("w heard"));
    runtime().startProcessInstanceByKey("listener");

    run(
        subProcess("sub", end("both", error("E"), signal("s"))),
        boundary("b", "sub", true, error("E")),
        userTasks("caught"),
        flows("b caught"));

    finishWith("caught", "heard");
  }

  @Test
  void processesConverseByMessagesAndTheBusinessKey() {
    define(
        "seller",
        element("startEvent", "ordered", message("m")),
        userTasks("pack"),
        end("shipped", message("n")),
        flows("ordered pack shipped"));
    define(
        "main",
        "<sendTask id='order' messageRef='m'/><receiveTask id='arrival' messageRef='n'/>",
        between("order arrival"));
    String first = runtime().startProcessInstanceByKey("main", "1").getId();
    String second = runtime().startProcessInstanceByKey("main", "2").getId();

    tasks()
        .complete(tasks().createTaskQuery().processInstanceBusinessKey("2").singleResult().getId());

    assertThat(List.of(hasEnded(first), hasEnded(second))).containsExactly(false, true);
  }

  @Test
  void throwingMessageEventCallsItsCode() {
    String id =
        run(
            throwing(
                "send",
                "<messageEventDefinition x:expression='${6 * 7}' x:resultVariable='receipt'/>"));

    assertThat(variable(id, "receipt")).isEqualTo(42L);
  }

  @Test
  void signalWithTheScopeOfAnInstanceStaysInIt() {
    deployDocument(
        "<signal id='s' name='s' x:scope='processInstance'/>",
        process(
            "main",
            catching("w", signal("s")),
            throwing("tell", signal("s")),
            userTasks("work heard"),
            flows("w heard", "work tell")),
        process(
            "other",
            element("startEvent", "start", signal("s")),
            userTasks("started"),
            flows("start started")));
    start();
    start();

    complete("work");

    assertTasks("heard", "work");
  }

  @Test
  void signalWithTheScopeOfAnInstanceIgnoresABroadcastButCanBeAddressed() {
    deployDocument(
        "<signal id='s' name='s' x:scope='processInstance'/>",
        process("main", catching("w", signal("s")), userTasks("heard"), flows("w heard")));
    start();

    runtime().signalEventReceived("s");
    assertTasks();

    var waiting = runtime().createExecutionQuery().signalEventSubscriptionName("s").singleResult();
    runtime().signalEventReceived("s", waiting.getId());
    assertTasks("heard");
  }

  @Test
  void escalationHandlerPassesItOnOutwards() {
    String id =
        run(
            subProcess(
                "sub",
                throwing("up", escalation("X")),
                userTasks("work"),
                flows("up work"),
                handler("h", false, escalation("X"), "again", end("again", escalation("X")))),
            boundary(
                "b", "sub", false, "<escalationEventDefinition x:escalationCodeVariable='code'/>"),
            userTasks("told"),
            flows("b told"));

    assertThat(variable(id, "code")).isEqualTo("X");
    finishWith("told", "work");
  }

  @Test
  void errorCrossesTwoCallsAndAMultiInstanceBody() {
    define("leaf", userTasks("work"), service("fail", "${probe.raise('F')}"), between("work fail"));
    define(
        "middle",
        call("toLeaf", "leaf", times(3, false)),
        boundary("wrong", "toLeaf", true, error("E")));
    String id =
        run(
            call("toMiddle", "middle"),
            handler(
                "h",
                true,
                "<errorEventDefinition x:errorCodeVariable='code' x:errorMessageVariable='text'/>",
                "repair",
                userTasks("repair")));

    complete("work");

    assertThat(runtime().getVariables(id)).isEqualTo(Map.of("code", "F", "text", "Raised F"));
    finishWith("repair");
  }

  @Test
  void errorOfAJobOrAListenerIsCaught() {
    run(
        service("job x:async='true'", "${probe.raise('E')}"),
            boundary("first", "job", true, error("E")),
        element("userTask", "work", extensions(listener("end", "${probe.raise('F')}"))),
            boundary("second", "work", true, error("F")),
        userTasks("repair"), flows("first work", "second repair"));

    advance("PT0S");

    finishWith("work", "repair");
  }

  @Test
  void uncaughtErrorUndoesTheCall() {
    run(userTasks("work"), end("failed", error("E")), flows("work failed"));

    assertThatThrownBy(() -> complete("work"))
        .hasMessageContaining("Nothing catches the error 'E' thrown at endEvent 'failed'");
    assertTasks("work");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void terminateAllEndsTheCallersToo(boolean all) {
    define(
        "called",
        userTasks("work other"),
        end("stop", "<terminateEventDefinition x:terminateAll='" + all + "'/>"),
        flows("work stop"));
    String id =
        run(subProcess("sub", call("c", "called")), userTasks("next beside"), flows("sub next"));

    complete("work");

    assertThat(openTasks()).isEqualTo(all ? List.of() : List.of("beside", "next"));
    assertThat(hasEnded(id)).isEqualTo(all);
  }
}
