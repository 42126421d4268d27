package org.tokenway.api;

import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Shows why instances wait, and mends them. Each change needs a reason, which the audit trail keeps
 * with who asked and when. For administrators, unless a method says otherwise.
 */
public interface OperatorService {
  /**
   * Returns what an instance waits for, with the instances that it has called, oldest first;
   * nothing if it has ended. For whoever is involved in it, but only administrators are told why a
   * job failed.
   *
   * @param most how many to return at most
   */
  List<WaitState> getWaitStates(String processInstanceId, int most);

  /** Returns how many instances of each of the definitions run, by their ids. */
  Map<String, Long> countRunningInstances(Collection<String> processDefinitionIds);

  /**
   * Returns a line for each element of a definition at which anything waits, the fullest first.
   * Tokens in front of joins are not counted, nor are events that only watch.
   */
  List<ActivityStatistics> getActivityStatistics(String processDefinitionId);

  /**
   * Draws a definition as SVG in UTF-8, with a short note at each element whose id has one. That of
   * a net's task stands at its activity, and that of a hidden element at the collapsed sub-process.
   */
  InputStream getAnnotatedDiagram(String processDefinitionId, Map<String, String> notes);

  /** Writes a variable as {@link RuntimeService#setVariable} does, in a suspended instance too. */
  void setVariable(String executionId, String name, @Nullable Object value, String reason);

  void removeVariable(String executionId, String name, String reason);

  /**
   * Returns the elements to which a token can be moved and still finish, nearest first. There are
   * none for an execution that is suspended, or is no token in a flow.
   */
  List<StepTarget> getMoveTargets(String executionId);

  /**
   * Cancels the activity that an execution is at, with all that runs in it, and starts one of its
   * {@link #getMoveTargets} instead. Its own element is among them, to begin that again.
   */
  void moveToken(String executionId, String activityId, String reason);

  void suspend(String processInstanceId, String reason);

  void resume(String processInstanceId, String reason);

  void cancel(String processInstanceId, String reason);

  /**
   * Writes the audit trail of an instance, and of those it called, as CSV that spreadsheets open as
   * text. For whoever is involved in it. Leaves the stream open.
   *
   * @param zone the zone in which times are written
   */
  void writeAuditTrail(String processInstanceId, ZoneId zone, OutputStream csv);

  /**
   * Does the same for all that happened in a period, in memory that does not grow with it.
   *
   * @param processDefinitionKey null for every process; else its instances, with all that the
   *     requests among them called
   * @param until the first moment that is left out
   */
  void writeAuditTrail(
      @Nullable String processDefinitionKey,
      Instant from,
      Instant until,
      ZoneId zone,
      OutputStream csv);
}
