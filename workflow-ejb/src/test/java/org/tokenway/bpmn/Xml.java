package org.tokenway.bpmn;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import org.tokenway.testing.Bpmn;

/** Writes the elements that scenarios are made of. A message, signal or code is its own id. */
final class Xml {
  static final String COMPENSATE = "<compensateEventDefinition/>";
  static final String CANCEL = "<cancelEventDefinition/>";
  static final String TERMINATE = "<terminateEventDefinition/>";

  /** The messages m and n, the signals s and t, the errors E and F, the escalations X and Y. */
  static final String DECLARATIONS =
      """
      <message id='m' name='m'/><message id='n' name='n'/>
      <signal id='s' name='s'/><signal id='t' name='t'/>
      <error id='E' errorCode='E'/><error id='F' errorCode='F'/>
      <escalation id='X' escalationCode='X'/><escalation id='Y' escalationCode='Y'/>
      """;

  private Xml() {}

  /** Gives an element. What follows the id after a space are further attributes. */
  static String element(String name, String idAndAttributes, String... content) {
    String[] head = (idAndAttributes + " ").split(" ", 2);
    return "<%1$s id='%2$s' %3$s>%4$s</%1$s>\n"
        .formatted(name, head[0], head[1], String.join("", content));
  }

  static String subProcess(String id, String... content) {
    return element("subProcess", id, content);
  }

  /** Gives an event sub-process, whose start event is id + "Start", and leads to a node inside. */
  static String handler(
      String id, boolean interrupting, String event, String to, String... content) {
    return subProcess(
        id + " triggeredByEvent='true'",
        element("startEvent", id + "Start isInterrupting='" + interrupting + "'", event),
        Bpmn.flows(id + "Start " + to),
        String.join("", content));
  }

  static String boundary(String id, String host, boolean interrupting, String... events) {
    return element(
        "boundaryEvent",
        "%s attachedToRef='%s' cancelActivity='%s'".formatted(id, host, interrupting),
        events);
  }

  static String catching(String id, String... events) {
    return element("intermediateCatchEvent", id, events);
  }

  static String throwing(String id, String... events) {
    return element("intermediateThrowEvent", id, events);
  }

  static String end(String id, String... events) {
    return element("endEvent", id, events);
  }

  /** Gives a parallel gateway for each of the ids. */
  static String parallel(String... ids) {
    return Arrays.stream(ids).map(id -> element("parallelGateway", id)).collect(joining());
  }

  static String service(String id, String expression, String... content) {
    return element("serviceTask", id + " x:expression=\"" + expression + "\"", content);
  }

  static String call(String id, String process, String... content) {
    return element("callActivity", id + " calledElement='" + process + "'", content);
  }

  /** Makes one activity, which must be for compensation, the handler of another. */
  static String compensatedBy(String activity, String handler) {
    return boundary(activity + "Undone", activity, true, COMPENSATE)
        + "<association sourceRef='%sUndone' targetRef='%s'/>".formatted(activity, handler);
  }

  static String extensions(String... content) {
    return "<extensionElements>" + String.join("", content) + "</extensionElements>";
  }

  static String listener(String event, String expression) {
    return "<x:executionListener event='%s' expression=\"%s\"/>".formatted(event, expression);
  }

  static String input(String name, String value) {
    return "<x:inputOutput><x:inputParameter name='%s'>%s</x:inputParameter></x:inputOutput>"
        .formatted(name, value);
  }

  static String times(Object count, boolean sequential, String... content) {
    return "<multiInstanceLoopCharacteristics isSequential='%s'><loopCardinality>%s</loopCardinality>%s</multiInstanceLoopCharacteristics>"
        .formatted(sequential, count, String.join("", content));
  }

  /** Repeats for each {@code item} of {@code items}. */
  static String forEachItem(boolean sequential, String... content) {
    return "<multiInstanceLoopCharacteristics isSequential='%s' x:collection='items' x:elementVariable='item'>%s</multiInstanceLoopCharacteristics>"
        .formatted(sequential, String.join("", content));
  }

  static String until(String condition) {
    return "<completionCondition>" + condition + "</completionCondition>";
  }

  static String message(String name) {
    return "<messageEventDefinition messageRef='" + name + "'/>";
  }

  static String signal(String name) {
    return "<signalEventDefinition signalRef='" + name + "'/>";
  }

  static String error(String code) {
    return "<errorEventDefinition errorRef='" + code + "'/>";
  }

  static String escalation(String code) {
    return "<escalationEventDefinition escalationRef='" + code + "'/>";
  }

  static String when(String condition) {
    return "<conditionalEventDefinition><condition>%s</condition></conditionalEventDefinition>"
        .formatted(condition);
  }

  static String after(String duration) {
    return timer("timeDuration", duration);
  }

  static String timer(String kind, String value) {
    return "<timerEventDefinition><%1$s>%2$s</%1$s></timerEventDefinition>".formatted(kind, value);
  }
}
