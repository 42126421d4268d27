package org.tokenway.benchmark.wide;

import org.tokenway.benchmark.workload.Check;

/** A Fire Workflow net whose activities follow each other, each with a work item. */
record Net(Stage stage) implements Scenario {
  private static final String NET =
      """
      <WorkflowProcess xmlns='http://www.fireflow.org/Fireflow_Process_Definition_Language' Name='%s'>
        <StartNode Name='START_NODE'/>
        <Activities>%s</Activities>
        <Synchronizers>%s</Synchronizers>
        <EndNodes><EndNode Name='after%s'/></EndNodes>
        <Transitions>%s</Transitions>
      </WorkflowProcess>
      """;
  private static final String ACTIVITY =
      """
      <Activity Name='%s'><Tasks>
        <Task Name='sign' Type='FORM'><Performer Name='ann'><AssignmentHandler/></Performer></Task>
      </Tasks></Activity>
      """;

  @Override
  public void prepare() {
    StringBuilder activities = new StringBuilder();
    StringBuilder synchronizers = new StringBuilder();
    StringBuilder transitions = new StringBuilder();
    for (int number = 1; number <= stage.size(); number++) {
      String activity = Bpmn.step(number);
      activities.append(ACTIVITY.formatted(activity));
      if (number < stage.size()) {
        synchronizers.append("<Synchronizer Name='after%s'/>".formatted(number));
      }
      transitions.append(transition(number == 1 ? "START_NODE" : "after" + (number - 1), activity));
      transitions.append(transition(activity, "after" + number));
    }
    stage
        .engine()
        .deploy(
            "net.xml",
            NET.formatted(stage.key(), activities, synchronizers, stage.size(), transitions));
  }

  @Override
  public void measure(Stopwatch watch) {
    int instances =
        watch.median(
            stage.label("Run a net of %,d work items in a row"),
            9,
            number -> stage.advance(stage.start(number), stage.size()));
    Check.equal("Ended", instances, stage.history().countEnded(stage.key()));
  }

  private String transition(String from, String to) {
    return "<Transition Name='%2$s_%3$s' From='%1$s.%2$s' To='%1$s.%3$s'/>"
        .formatted(stage.key(), from, to);
  }
}
