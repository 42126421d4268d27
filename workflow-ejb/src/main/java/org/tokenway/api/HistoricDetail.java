package org.tokenway.api;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One line of an instance's audit trail. */
public interface HistoricDetail {
  /** What a line records. */
  enum Kind {
    /** A token took the sequence flow with the id {@link #getName}. */
    FLOW_TAKEN,
    /** The variable {@link #getName} was given {@link #getValue}. */
    VARIABLE_SET,
    /** The variable {@link #getName} was given a value too large for the trail to repeat. */
    LARGE_VARIABLE_SET,
    /** The variable {@link #getName} was removed. */
    VARIABLE_REMOVED,
    /** Somebody called the operation {@link #getName}; the value is its argument. */
    OPERATION
  }

  Kind getKind();

  String getName();

  /**
   * Returns the value that the kind describes, or null.
   *
   * @throws UnreadableVariableException if its class is no longer registered, or no longer fits
   */
  @Nullable Object getValue();

  String getProcessInstanceId();

  /** Returns the id of the execution or task that it concerns. */
  String getExecutionId();

  Instant getTime();

  /** Returns the user on whose call it happened. */
  @Nullable String getUserId();

  /** Returns the reason or comment that was given with an operation. */
  @Nullable String getReason();

  /** Returns the absent user for whom a substitute called an operation. */
  @Nullable String getOnBehalfOf();

  /** Returns the id of the element that an operation was called on, unless that is the instance. */
  @Nullable String getActivityId();

  /** Returns the name that the element or its task had then. */
  @Nullable String getActivityName();
}
