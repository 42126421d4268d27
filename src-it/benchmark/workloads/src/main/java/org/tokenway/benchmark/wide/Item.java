package org.tokenway.benchmark.wide;

import java.util.Locale;

/** The scenarios, with their usual sizes. */
public enum Item {
  DEPLOY(20),
  WAITING(300),
  SIGNAL(100),
  TIMERS(100),
  CALLS(10),
  PARALLEL_CALLS(100),
  VARIABLES(100),
  LARGE_VARIABLE(1000),
  LONG_RUNNING(1000),
  HISTORY(200),
  NET(10),
  APPROVALS(10),
  SIGNING(10),
  MIGRATION(100);

  private final int usualSize;

  Item(int usualSize) {
    this.usualSize = usualSize;
  }

  /** Returns the name by which it is chosen. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public int usualSize() {
    return usualSize;
  }

  public boolean isForPeersToo() {
    return this != NET && this != SIGNING;
  }

  public Scenario on(Stage stage) {
    return switch (this) {
      case DEPLOY -> new Deploying(stage);
      case WAITING -> new Waiting(stage);
      case SIGNAL -> new Signal(stage);
      case TIMERS -> new Timers(stage);
      case CALLS -> new Calls(stage);
      case PARALLEL_CALLS -> new ParallelCalls(stage);
      case VARIABLES -> new ManyVariables(stage);
      case LARGE_VARIABLE -> new LargeVariable(stage);
      case LONG_RUNNING -> new LongRunning(stage);
      case HISTORY -> new EndedInstances(stage);
      case NET -> new Net(stage);
      case APPROVALS -> new HandingOn(stage);
      case SIGNING -> new Signing(stage);
      case MIGRATION -> new Migration(stage);
    };
  }
}
