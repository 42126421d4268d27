package org.tokenway.command.chain;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.port.Storage;
import org.tokenway.kernel.port.Transactions;

/** Puts the command in the right transaction, and commits one that it began. */
record TransactionInterceptor(Storage storage, Duration jobTimeout, Interceptor next)
    implements Interceptor {
  @Override
  public <T extends @Nullable Object> T execute(Call<T> call) {
    Transactions transactions = storage.transactions();
    try {
      return switch (call.transaction()) {
        case SUPPORTED -> transactions.supported(() -> next.execute(call));
        case REQUIRED -> transactions.required(() -> next.execute(call));
        case REQUIRES_NEW -> transactions.requiresNew(jobTimeout, () -> next.execute(call));
      };
    } catch (RuntimeException failure) {
      throw storage.translate(failure);
    }
  }
}
