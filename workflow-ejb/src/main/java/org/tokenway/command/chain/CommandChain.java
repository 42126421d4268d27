package org.tokenway.command.chain;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.command.chain.Call.Propagation;
import org.tokenway.kernel.Command;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.Kernel;
import org.tokenway.kernel.port.Storage;

/** Runs each command through the interceptors: logging, transaction, context. */
public final class CommandChain implements CommandExecutor {
  private final Interceptor first;
  private final Callers callers;
  private volatile boolean closed;

  /**
   * Builds the chain.
   *
   * @param wakeJobExecutor run after the commit of a transaction that has made a job
   */
  public CommandChain(
      Kernel kernel,
      Storage storage,
      Callers callers,
      Duration jobTimeout,
      Runnable wakeJobExecutor) {
    this.first =
        new LoggingInterceptor(
            new TransactionInterceptor(
                storage,
                jobTimeout,
                new ContextInterceptor(kernel, storage, callers, wakeJobExecutor)));
    this.callers = callers;
  }

  @Override
  public <T extends @Nullable Object> T write(String name, Command<T> command) {
    return execute(new Call<>(name, command, Propagation.REQUIRED));
  }

  @Override
  public <T extends @Nullable Object> T read(String name, Command<T> command) {
    return execute(new Call<>(name, command, Propagation.SUPPORTED));
  }

  /** Runs a command as nobody, in a transaction of its own that has the time-out of jobs. */
  public <T extends @Nullable Object> T asJob(String name, Command<T> command) {
    return callers.asJob(() -> execute(new Call<>(name, command, Propagation.REQUIRES_NEW)));
  }

  /** Does the same as {@link #read}, as nobody. */
  public <T extends @Nullable Object> T readAsJob(String name, Command<T> command) {
    return callers.asJob(() -> read(name, command));
  }

  private <T extends @Nullable Object> T execute(Call<T> call) {
    if (closed) {
      throw new ProcessEngineException("The engine is closed");
    }
    return first.execute(call);
  }

  /** Refuses all later commands. */
  public void close() {
    closed = true;
  }
}
