package org.tokenway.benchmark.worker;

import java.io.Serializable;
import java.util.List;

/** A method of {@link Session} and its arguments, on their way to a worker. */
public record Call(Database database, String method, List<Object> arguments)
    implements Serializable {
  /** Names a session. The worker builds its engine at the first call. */
  public record Database(String name, String jdbcUrl) implements Serializable {}

  /** The answer to a call that failed. The worker's log has the stack trace. */
  public record Failure(String message) implements Serializable {}
}
