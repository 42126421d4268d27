package org.tokenway.bpmn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tokenway.bpmn.Xml.after;
import static org.tokenway.bpmn.Xml.call;
import static org.tokenway.bpmn.Xml.catching;
import static org.tokenway.bpmn.Xml.element;
import static org.tokenway.bpmn.Xml.end;
import static org.tokenway.bpmn.Xml.message;
import static org.tokenway.bpmn.Xml.parallel;
import static org.tokenway.bpmn.Xml.signal;
import static org.tokenway.bpmn.Xml.subProcess;
import static org.tokenway.bpmn.Xml.throwing;
import static org.tokenway.bpmn.Xml.times;
import static org.tokenway.bpmn.Xml.when;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flowIf;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.userTasks;

import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class GatewaysTest extends Scenario {
  private static String complex(String id, String activation) {
    return element(
        "complexGateway", id, "<activationCondition>" + activation + "</activationCondition>");
  }

  @Test
  void complexGatewayFiresOnTwoOfThreeAndAbsorbsTheThird() {
    run(
        parallel("fork"),
        userTasks("a b c next"),
        complex("join", "${activationCount >= 2}"),
        between("fork a join next"),
        flows("fork b join", "fork c join"));

    complete("c");
    assertTasks("a", "b");
    complete("a");
    assertTasks("b", "next");
    finishWith("next", "b");
  }

  @Test
  void discriminatorFiresAgainOnlyAfterTheLateTokenHasCome() {
    run(
        Map.of("again", true),
        parallel("fork"),
        userTasks("a b next"),
        complex("join", "${activationCount >= 1}"),
        "<startEvent id='start'/><exclusiveGateway id='round'/><exclusiveGateway id='more' default='more_end'/>",
        end("end"),
        flows("start round fork a join next more end", "fork b join"),
        flowIf("more", "round", "${again}"));

    complete("a", "next", "a");
    assertTasks("b", "b");
    complete("b");
    assertTasks("b", "next");
    complete("next", Map.of("again", false));
    finishWith("b");
  }

  @Test
  void complexGatewaySendsItsSecondPhaseEvenIfNothingElseIsLeft() {
    run(
        parallel("fork"),
        userTasks("a b reset"),
        end("first"),
        complex("join", "${activationCounts['b_join'] > 0}"),
        "<startEvent id='start'/>",
        flows("start fork a join", "fork b join"),
        flowIf("join", "first", "${waitingForStart}"),
        flowIf("join", "reset", "${!waitingForStart}"));

    complete("a", "b");

    finishWith("reset");
  }

  static Stream<Arguments> waits() {
    return Stream.of(
        waiting("message", catching("w", message("m")), test -> test.send("m")),
        waiting(
            "signal", catching("w", signal("s")), test -> test.runtime().signalEventReceived("s")),
        waiting("timer", catching("w", after("PT1H")), test -> test.advance("PT1H")),
        waiting(
            "condition",
            catching("w", when("${go}")),
            test -> test.runtime().setVariable(test.executionAt("w"), "go", true)),
        waiting(
            "trigger",
            "<receiveTask id='w'/>",
            test -> test.runtime().trigger(test.executionAt("w"))),
        waiting("async before", "<task id='w' x:async='true'/>", test -> test.advance("PT0S")),
        waiting("async after", "<task id='w' x:asyncAfter='true'/>", test -> test.advance("PT0S")),
        waiting("sub-process", subProcess("w", userTasks("inner")), test -> test.complete("inner")),
        waiting("call", call("w", "called"), test -> test.complete("inner")),
        waiting(
            "instances",
            element("userTask", "w", times(2, false)),
            test -> test.complete("w", "w")),
        waiting(
            "loop",
            element("userTask", "w", "<standardLoopCharacteristics loopMaximum='2'/>"),
            test -> test.complete("w", "w")),
        waiting(
            "ad-hoc",
            element("adHocSubProcess", "w", userTasks("inner")),
            test -> test.runtime().completeAdhocSubProcess(test.executionAt("w"))));
  }

  private static Arguments waiting(String name, String element, Consumer<GatewaysTest> release) {
    return Arguments.argumentSet(name, element, release);
  }

  @ParameterizedTest
  @MethodSource("waits")
  void inclusiveJoinWaitsBehind(String wait, Consumer<GatewaysTest> release) {
    define("called", userTasks("inner"));
    run(
        "<inclusiveGateway id='fork'/><inclusiveGateway id='join'/>",
        wait,
        userTasks("next"),
        between("fork join next"),
        flows("fork w join"));
    assertThat(openTasks()).doesNotContain("next");

    release.accept(this);

    assertTasks("next");
    finishWith("next");
  }

  @Test
  void inclusiveJoinLooksThroughLinksAndEventGateways() {
    String link = "<linkEventDefinition name='l'/>";
    run(
        "<inclusiveGateway id='fork'/><inclusiveGateway id='join'/><eventBasedGateway id='race'/>",
        catching("come", message("m")),
        catching("stayAway", message("n")),
        throwing("from", link),
        catching("to", link),
        userTasks("next"),
        between("fork join next"),
        flows("fork race come from", "to join", "race stayAway"));
    assertTasks();

    send("n");

    finishWith("next");
  }

  @Test
  void asynchronousJoinDoesNotHoldUpAnother() {
    run(
        "<inclusiveGateway id='slow' x:async='true'/><inclusiveGateway id='quick'/><startEvent id='start'/>",
        userTasks("afterSlow afterQuick"),
        "<task id='never'/>",
        flows("start slow afterSlow", "start quick afterQuick", "never slow", "never quick"));

    assertTasks("afterQuick");
    advance("PT0S");
    finishWith("afterQuick", "afterSlow");
  }

  @Test
  void eventGatewayStartsAnInstanceByEitherEvent() {
    define(
        "main",
        "<eventBasedGateway id='race' instantiate='true'/><receiveTask id='byM' messageRef='m' instantiate='true'/>",
        catching("byS", signal("s")),
        userTasks("afterM afterS"),
        flows("race byM afterM", "race byS afterS"));

    send("m");
    assertTasks("afterM");
    runtime().signalEventReceived("s");

    assertTasks("afterM", "afterS");
  }

  @Test
  void receiveTaskStartsAnInstanceAndLaterWaitsLikeAnyOther() {
    define(
        "main",
        "<receiveTask id='order' messageRef='m' instantiate='true'/>",
        userTasks("check"),
        flows("order check order"));

    String id = runtime().startProcessInstanceByMessage("m").getId();
    complete("check");
    assertTasks();
    send("m");

    assertThat(trace(id)).containsExactly("order", "check", "order", "check");
  }
}
