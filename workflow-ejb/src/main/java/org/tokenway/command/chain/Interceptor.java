package org.tokenway.command.chain;

import org.jspecify.annotations.Nullable;

/** One link of the chain. It knows the next one. */
interface Interceptor {
  <T extends @Nullable Object> T execute(Call<T> call);
}
