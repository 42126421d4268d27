package org.tokenway.command.chain;

import static java.util.Objects.requireNonNullElse;

import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.DatabaseException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.kernel.Caller;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.Kernel;
import org.tokenway.kernel.port.Storage;
import org.tokenway.kernel.port.Store;

/**
 * Gives the command its context: that of the command around it in the same transaction, or else a
 * new one. A command that fails after changing anything dooms the transaction; a mere refusal does
 * not.
 */
final class ContextInterceptor implements Interceptor {
  private static final class Open {
    final CommandContext context;
    final @Nullable Object transaction;
    @Nullable Throwable nestedFailure;

    Open(CommandContext context, @Nullable Object transaction) {
      this.context = context;
      this.transaction = transaction;
    }
  }

  @SuppressWarnings("ThreadLocalUsage") // One for each engine.
  private final ThreadLocal<@Nullable Open> current = new ThreadLocal<>();

  private final Kernel kernel;
  private final Storage storage;
  private final Callers callers;
  private final Runnable wakeJobExecutor;

  ContextInterceptor(Kernel kernel, Storage storage, Callers callers, Runnable wakeJobExecutor) {
    this.kernel = kernel;
    this.storage = storage;
    this.callers = callers;
    this.wakeJobExecutor = wakeJobExecutor;
  }

  @Override
  public <T extends @Nullable Object> T execute(Call<T> call) {
    Open outer = current.get();
    Object transaction = storage.transactions().current();
    if (outer != null && Objects.equals(outer.transaction, transaction)) {
      return nested(call, outer);
    }
    Function<Store, Caller> caller = callers.current();
    Store store = storage.open(callers.memo());
    try (var context = new CommandContext(kernel, store, caller.apply(store))) {
      var open = new Open(context, transaction);
      current.set(open);
      // Whatever the command calls is the model's own code, and is trusted.
      return guarded(
          open, () -> callers.asSystem(() -> finish(open, call.command().execute(context))));
    } finally {
      current.set(outer);
    }
  }

  private <T extends @Nullable Object> T nested(Call<T> call, Open open) {
    CommandContext context = open.context;
    Caller outer = context.caller();
    context.callAs(callers.current().apply(context.store()));
    try {
      return guarded(open, () -> call.command().execute(context));
    } finally {
      context.callAs(outer);
    }
  }

  private <T extends @Nullable Object> T finish(Open open, T result) {
    if (open.nestedFailure != null) {
      throw new ProcessEngineException(
          "A call on the engine failed halfway, so the command around it cannot go on: "
              + open.nestedFailure.getMessage(),
          open.nestedFailure);
    }
    open.context.finish();
    if (open.context.madeJobs()) {
      storage.transactions().afterCommit(wakeJobExecutor);
    }
    return result;
  }

  private <T extends @Nullable Object> T guarded(Open open, Supplier<T> work) {
    long changesBefore = open.context.changes();
    try {
      return work.get();
    } catch (RuntimeException failure) {
      RuntimeException translated = storage.translate(failure);
      if (translated instanceof DatabaseException || open.context.changes() != changesBefore) {
        doom(open, translated);
      }
      throw translated;
    } catch (Error failure) {
      doom(open, failure);
      throw failure;
    }
  }

  private void doom(Open open, Throwable failure) {
    open.nestedFailure = requireNonNullElse(open.nestedFailure, failure);
    storage.transactions().markRollbackOnly(failure);
  }
}
