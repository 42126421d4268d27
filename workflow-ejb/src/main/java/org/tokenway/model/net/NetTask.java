package org.tokenway.model.net;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A task of an activity.
 *
 * @param label its names
 * @param work what it does
 * @param priority null if it gives none
 * @param onRevisit what it does when a token comes to it again
 * @param duration how long after its start it is due
 * @param plugins the application's code around it, with the process's defaults filled in
 */
public record NetTask(
    Label label,
    Work work,
    @Nullable Integer priority,
    LoopStrategy onRevisit,
    @Nullable Duration duration,
    Plugins plugins) {
  /** The three kinds of task. */
  public sealed interface Work {}

  /**
   * Work for people.
   *
   * @param performer the name that the handler is given
   * @param handler finds the actors; null to take the performer for a user or group
   * @param assignment whether every actor must complete it, or the one who claims it
   * @param uri that of the form which the task shows by default
   */
  public record Form(
      String performer, @Nullable String handler, Net.Strategy assignment, @Nullable String uri)
      implements Work {}

  /** A call of the application's code. */
  public record Tool(String handler) implements Work {}

  /** An instance of another process. */
  public record Subflow(String processKey) implements Work {}

  /** What a task that was completed before does. */
  public enum LoopStrategy {
    /** Goes to those who completed it last. */
    REDO,
    /** Is not created. */
    SKIP,
    /** Asks its handler again. */
    NONE
  }

  /** A length of time. */
  public record Duration(int value, Unit unit, boolean businessTime) {
    /** What the value counts. */
    public enum Unit {
      SECOND,
      MINUTE,
      HOUR,
      DAY,
      WEEK,
      MONTH,
      YEAR
    }
  }

  /** Names of beans or classes. */
  public record Plugins(
      @Nullable String creator,
      @Nullable String runner,
      @Nullable String evaluator,
      List<String> listeners) {}
}
