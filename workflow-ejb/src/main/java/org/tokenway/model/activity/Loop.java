package org.tokenway.model.activity;

import org.jspecify.annotations.Nullable;
import org.tokenway.model.data.DataNames;

/** How an activity repeats. */
public sealed interface Loop {

  /** Repeats while a condition holds, at most {@code maximum} times. */
  record Standard(@Nullable String condition, boolean testBefore, @Nullable Integer maximum)
      implements Loop {}

  /**
   * Runs a number of times, or once for each element of a collection.
   *
   * @param collection an expression, or a reference that {@link DataNames#variable} resolves; from
   *     {@code collection} or {@code loopDataInputRef}
   * @param elementVariable from {@code elementVariable} or {@code inputDataItem}
   * @param outputCollection the reference in {@code loopDataOutputRef}
   * @param outputElement the variable of each instance to collect, from {@code outputDataItem}
   */
  record MultiInstance(
      boolean sequential,
      @Nullable String cardinality,
      @Nullable String collection,
      @Nullable String elementVariable,
      @Nullable String indexVariable,
      @Nullable String completionCondition,
      @Nullable String outputCollection,
      @Nullable String outputElement,
      EachInstance each)
      implements Loop {}

  /**
   * Where each instance of a multi-instance activity continues in a job, and how that is retried.
   */
  record EachInstance(boolean asyncBefore, boolean asyncAfter, @Nullable String retryCycle) {
    public static final EachInstance SYNCHRONOUS = new EachInstance(false, false, null);
  }
}
