package org.tokenway.it.support;

/** Writes the small models that the tests run. */
public final class Models {
  private Models() {}

  /** A start event, then the given element, whose id is "step", then an end event. */
  public static String around(String key, String step) {
    return process(
        key,
        "<startEvent id='start'/>"
            + flow("start", "step")
            + step
            + flow("step", "end")
            + "<endEvent id='end'/>");
  }

  public static String userTask(String key) {
    return around(key, "<userTask id='step' activiti:assignee='ann'/>");
  }

  public static String flow(String from, String to) {
    return "<sequenceFlow id='%s-%s' sourceRef='%s' targetRef='%s'/>".formatted(from, to, from, to);
  }

  public static String process(String key, String elements) {
    return """
        <definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL"
            xmlns:activiti="http://activiti.org/bpmn" targetNamespace="urn:test">
          <process id="%s">%s</process>
        </definitions>
        """
        .formatted(key, elements);
  }
}
