package org.tokenway.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.model.data.DataFlow;

/**
 * What any flow node may have.
 *
 * @param defaultFlow the id of the outgoing flow to take when no other is taken
 * @param retryCycle the text of {@code failedJobRetryTimeCycle}
 */
public record NodeSettings(
    @Nullable String defaultFlow,
    boolean asyncBefore,
    boolean asyncAfter,
    @Nullable String retryCycle,
    @Nullable String skipExpression,
    List<Listener> executionListeners,
    DataFlow data) {

  public static final NodeSettings NONE =
      new NodeSettings(null, false, false, null, null, List.of(), DataFlow.NONE);

  public NodeSettings {
    executionListeners = List.copyOf(executionListeners);
  }

  public NodeSettings withDefaultFlow(@Nullable String flowId) {
    return new NodeSettings(
        flowId, asyncBefore, asyncAfter, retryCycle, skipExpression, executionListeners, data);
  }

  public NodeSettings withAsync(boolean before, boolean after) {
    return new NodeSettings(
        defaultFlow, before, after, retryCycle, skipExpression, executionListeners, data);
  }

  public NodeSettings withListeners(Listener... listeners) {
    return new NodeSettings(
        defaultFlow, asyncBefore, asyncAfter, retryCycle, skipExpression, List.of(listeners), data);
  }
}
