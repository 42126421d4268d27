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

  /** A Fire Workflow net with one task for ann. */
  public static String net(String key) {
    return """
        <WorkflowProcess xmlns="http://www.fireflow.org/Fireflow_Process_Definition_Language" Name="KEY">
          <StartNode/>
          <Activities><Activity Name="step">
            <Tasks><Task Name="sign"><Performer Name="ann"/></Task></Tasks>
          </Activity></Activities>
          <EndNodes><EndNode Name="end"/></EndNodes>
          <Transitions>
            <Transition From="KEY.START_NODE" To="KEY.step"><Condition>empty x</Condition></Transition>
            <Transition From="KEY.step" To="KEY.end"/>
          </Transitions>
        </WorkflowProcess>"""
        .replace("KEY", key);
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
