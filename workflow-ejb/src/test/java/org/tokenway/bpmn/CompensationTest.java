package org.tokenway.bpmn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.bpmn.Xml.CANCEL;
import static org.tokenway.bpmn.Xml.COMPENSATE;
import static org.tokenway.bpmn.Xml.boundary;
import static org.tokenway.bpmn.Xml.call;
import static org.tokenway.bpmn.Xml.compensatedBy;
import static org.tokenway.bpmn.Xml.element;
import static org.tokenway.bpmn.Xml.end;
import static org.tokenway.bpmn.Xml.error;
import static org.tokenway.bpmn.Xml.extensions;
import static org.tokenway.bpmn.Xml.forEachItem;
import static org.tokenway.bpmn.Xml.handler;
import static org.tokenway.bpmn.Xml.input;
import static org.tokenway.bpmn.Xml.message;
import static org.tokenway.bpmn.Xml.service;
import static org.tokenway.bpmn.Xml.subProcess;
import static org.tokenway.bpmn.Xml.throwing;
import static org.tokenway.bpmn.Xml.times;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.userTasks;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CompensationTest extends Scenario {
  /** Gives the handler of an activity, which notes a value. */
  private static String undo(String activity, String noted) {
    return service("undo_" + activity + " isForCompensation='true'", "${probe.note(" + noted + ")}")
        + compensatedBy(activity, "undo_" + activity);
  }

  private static String booking(String id) {
    return element("task", id) + undo(id, "'" + id + "'");
  }

  @Test
  void nestedLoopsAreUndoneBackwardsEachWithItsOwnVariables() {
    run(
        Map.of("items", List.of("a", "b")),
        subProcess(
            "each",
            forEachItem(true),
            element("userTask", "book", times(2, true)),
            undo("book", "item += loopCounter")),
        throwing("undo", COMPENSATE),
        between("each undo"));

    finishWith("book", "book", "book", "book");

    assertThat(probe.notes).containsExactly("b1", "b0", "a1", "a0");
  }

  @Test
  void errorHandlerCompensatesItsScopeWhichThenCountsAsFailed() {
    run(
        subProcess(
            "sub",
            booking("hotel"),
            booking("car"),
            end("fail", error("E")),
            flows("hotel car fail"),
            handler(
                "h",
                true,
                error("E"),
                "undoCar",
                throwing("undoCar", "<compensateEventDefinition activityRef='car'/>"))),
        booking("flight"),
        throwing("undo", COMPENSATE),
        between("flight sub undo"));

    assertThat(probe.notes).containsExactly("car", "flight");
  }

  @Test
  void callActivityIsUndoneByItsHandlerAndNotFromInside() {
    define("called", booking("inner"));
    run(call("c", "called"), undo("c", "'call'"), throwing("undo", COMPENSATE), between("c undo"));

    assertThat(probe.notes).containsExactly("call");
  }

  @Test
  void handlerGetsALargeValueOfAnActivityThatWasCancelledWhileLeaving() {
    String large = "x".repeat(5_000);
    run(
        Map.of("text", large),
        element("task", "book x:asyncAfter='true'", extensions(input("own", "${text}"))),
        undo("book", "own"),
        handler(
            "h",
            true,
            message("m"),
            "wait",
            userTasks("wait"),
            throwing("undo", COMPENSATE),
            flows("wait undo")));

    send("m");
    finishWith("wait");

    assertThat(probe.notes).containsExactly(large);
  }

  @Test
  void throwSeesWhatCompletedWhileItWaitedForItsJob() {
    run(userTasks("book"), undo("book", "'book'"), throwing("undo x:async='true'", COMPENSATE));

    complete("book");
    advance("PT0S");

    assertThat(probe.notes).containsExactly("book");
  }

  @Test
  void throwThatDoesNotWaitGoesOnBesideTheHandler() {
    run(
        "<task id='book'/><userTask id='refund' isForCompensation='true'/>",
        compensatedBy("book", "refund"),
        userTasks("next"),
        throwing("undo", "<compensateEventDefinition waitForCompletion='false'/>"),
        between("book undo next"));

    finishWith("next", "refund");
  }

  @Test
  void errorOfAHandlerLeavesTheTransactionByItsErrorBoundary() {
    run(
        element(
            "transaction",
            "tx",
            "<task id='book'/>",
            service("refund isForCompensation='true'", "${probe.raise('E')}"),
            compensatedBy("book", "refund"),
            end("cancel", CANCEL),
            flows("book cancel")),
        boundary("cancelled", "tx", true, CANCEL),
        boundary("failed", "tx", true, error("E")),
        userTasks("hazard"),
        flows("failed hazard"));

    finishWith("hazard");
  }

  @Test
  void cancellingOneInstanceOfATransactionCompensatesAll() {
    run(
        element(
            "transaction",
            "tx",
            times(3, false),
            "<task id='book'/><userTask id='refund' isForCompensation='true'/>",
            compensatedBy("book", "refund"),
            userTasks("confirm"),
            end("cancel", CANCEL),
            flows("book confirm cancel")),
        boundary("cancelled", "tx", true, CANCEL),
        userTasks("next"),
        flows("cancelled next"));

    complete("confirm");
    assertTasks("refund", "refund", "refund");
    complete("refund", "refund");
    assertTasks("refund");

    finishWith("refund", "next");
  }

  @Test
  void innerTransactionCancelsOnlyItself() {
    run(
        element(
            "transaction",
            "outer",
            booking("flight"),
            element(
                "transaction",
                "inner",
                booking("hotel"),
                end("cancel", CANCEL),
                flows("hotel cancel")),
            boundary("cancelled", "inner", true, CANCEL),
            userTasks("next"),
            flows("flight inner", "cancelled next")),
        boundary("outerCancelled", "outer", true, CANCEL));

    assertThat(probe.notes).containsExactly("hotel");
    finishWith("next");
  }

  @Test
  void cancellationWithoutItsOwnBoundaryEventIsAnError() {
    define(
        "main",
        element("transaction", "outer", element("transaction", "inner", end("cancel", CANCEL))),
        boundary("cancelled", "outer", true, CANCEL));

    assertThatThrownBy(this::start).hasMessageContainingAll("'inner'", "no cancel boundary event");
  }
}
