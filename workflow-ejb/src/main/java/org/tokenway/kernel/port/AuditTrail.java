package org.tokenway.kernel.port;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.HistoricDetail;
import org.tokenway.api.HistoricProcessInstance;
import org.tokenway.kernel.ExecutionId;

/**
 * Reads whole trails, instance by instance, a few rows in each command. The reader is called
 * between the commands, so it may be slow. It checks no caller.
 */
public interface AuditTrail {
  /** Is told of each instance's start, its lines and its end, in that order. */
  interface Reader {
    void started(HistoricProcessInstance instance);

    void line(HistoricProcessInstance instance, HistoricDetail line);

    void ended(HistoricProcessInstance instance);
  }

  /** Reads the trail of an instance, and of those that it called. */
  void read(ExecutionId instance, Reader reader);

  /** Reads what happened in a period: in every process, or in one and in the requests it began. */
  void read(@Nullable String processKey, Instant from, Instant until, Reader reader);
}
