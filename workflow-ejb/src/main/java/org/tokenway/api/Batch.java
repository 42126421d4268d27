package org.tokenway.api;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Long work on many instances or jobs, as it was when it was read. Jobs do it a little at a time,
 * and go on after a restart. An item that fails is left as it was, and does not stop the others.
 */
public interface Batch {
  /** What is done to each item. */
  enum Type {
    RETRY,
    MIGRATION_DRY_RUN,
    MIGRATION
  }

  /** How far a batch is. */
  enum State {
    RUNNING,
    FINISHED,
    CANCELLED
  }

  String getId();

  Type getType();

  State getState();

  /** Returns the definition whose incidents or instances it works on; null for all. */
  @Nullable String getProcessDefinitionId();

  /** Returns the definition that a migration leads to. */
  @Nullable String getTargetProcessDefinitionId();

  /** Returns the pairs given to {@link MigrationPlan#mapActivity}. */
  Map<String, String> getActivityMappings();

  @Nullable String getUserId();

  @Nullable String getReason();

  Instant getStartTime();

  @Nullable Instant getEndTime();

  /** Returns the number of items. Once it has finished, that is the succeeded and the failed. */
  long getTotal();

  long getSucceeded();

  long getFailed();
}
