package org.tokenway.benchmark.wide;

import java.util.List;
import org.tokenway.benchmark.engine.Engine;

/** Writes models whose size varies. A step is an element with {@code %s} for its id. */
final class Bpmn {
  static final String TASK = "<userTask id='%s' name='review' ext:assignee='ann'/>";
  static final String COUNT =
      "<serviceTask id='%s' ext:expression='${total + 1}' ext:resultVariableName='total'/>";
  static final String MESSAGE = catching("<messageEventDefinition messageRef='message'/>");
  static final String SIGNAL = catching("<signalEventDefinition signalRef='signal'/>");

  private Bpmn() {}

  static String catching(String definition) {
    return "<intermediateCatchEvent id='%s'>" + definition + "</intermediateCatchEvent>";
  }

  /** Returns the id of a step. They count from 1. */
  static String step(int number) {
    return "step" + number;
  }

  /** Returns a process whose steps follow each other. Its message and its signal have its key. */
  static String line(String key, List<String> steps) {
    return process(key, steps, flow(step(steps.size()), "end", ""));
  }

  /** Returns a process whose steps repeat for as long as {@code approved} is true. */
  static String loop(String key, List<String> steps) {
    return process(
        key,
        steps,
        "<exclusiveGateway id='again'/>"
            + flow(step(steps.size()), "again", "")
            + flow("again", step(1), condition("approved"))
            + flow("again", "end", condition("!approved")));
  }

  private static String process(String key, List<String> steps, String ending) {
    StringBuilder body = new StringBuilder();
    for (int number = 1; number <= steps.size(); number++) {
      body.append(steps.get(number - 1).formatted(step(number)));
      body.append(flow(step(number - 1), step(number), ""));
    }
    return """
        <definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:ext="%1$s"
            xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" targetNamespace="urn:bench">
          <message id="message" name="%2$s"/>
          <signal id="signal" name="%2$s"/>
          <process id="%2$s" isExecutable="true">
            <startEvent id="%3$s"/>%4$s%5$s<endEvent id="end"/>
          </process>
        </definitions>
        """
        .formatted(Engine.NAMESPACE, key, step(0), body, ending);
  }

  private static String flow(String from, String to, String condition) {
    return "<sequenceFlow id='%1$s_%2$s' sourceRef='%1$s' targetRef='%2$s'>%3$s</sequenceFlow>\n"
        .formatted(from, to, condition);
  }

  private static String condition(String expression) {
    return "<conditionExpression xsi:type='tFormalExpression'>${%s}</conditionExpression>"
        .formatted(expression);
  }
}
