package org.tokenway.command.chain;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.NotAllowedException;
import org.tokenway.kernel.Caller;
import org.tokenway.kernel.port.RequestMemo;
import org.tokenway.kernel.port.Store;
import org.tokenway.spi.CallerContext;
import org.tokenway.spi.GroupProvider;

/** Knows on whose behalf each thread calls the engine, and whether that call is trusted. */
public final class Callers {
  /** While a thread has one of these, its calls are trusted. A job's also has its own user. */
  private static final class Trust {
    final boolean isJob;
    @Nullable String jobsUser;

    Trust(boolean isJob) {
      this.isJob = isJob;
    }
  }

  @SuppressWarnings("ThreadLocalUsage") // One for each engine.
  private final ThreadLocal<@Nullable Trust> trust = new ThreadLocal<>();

  private final CallerContext threads;
  private final Supplier<Optional<GroupProvider>> applicationsGroups;

  public Callers(CallerContext threads, Supplier<Optional<GroupProvider>> applicationsGroups) {
    this.threads = threads;
    this.applicationsGroups = applicationsGroups;
  }

  public @Nullable String userId() {
    Trust current = trust.get();
    return current != null && current.isJob ? current.jobsUser : threads.userId();
  }

  public void setUserId(@Nullable String userId) {
    Trust current = trust.get();
    if (current != null && current.isJob) {
      current.jobsUser = userId;
    } else {
      threads.setUserId(userId);
    }
  }

  public <T extends @Nullable Object> T asSystem(Supplier<T> work) {
    return trust.get() == null ? with(new Trust(false), work) : work.get();
  }

  /** Runs work as nobody, whoever the thread's principal is. */
  <T extends @Nullable Object> T asJob(Supplier<T> work) {
    return with(new Trust(true), work);
  }

  private <T extends @Nullable Object> T with(Trust inner, Supplier<T> work) {
    Trust outer = trust.get();
    trust.set(inner);
    try {
      return work.get();
    } finally {
      trust.set(outer);
    }
  }

  RequestMemo memo() {
    return threads
        .httpRequest()
        .map(request -> (RequestMemo) request.computeIfAbsent(this, engine -> new RequestMemo()))
        .orElseGet(RequestMemo::none);
  }

  /** Refuses a request in which nobody is signed in; else describes the caller, given a store. */
  Function<Store, Caller> current() {
    String userId = userId();
    boolean trusted = trust.get() != null || (userId == null && threads.httpRequest().isEmpty());
    if (userId == null && !trusted) {
      throw new NotAllowedException(
          "Nobody is signed in to this request. Sign the user in, or make the call the application's own with IdentityService.runAsSystem");
    }
    return store ->
        new Caller(
            userId,
            trusted,
            user ->
                applicationsGroups.get().orElse(store.identities()::groupIds).getGroupIds(user));
  }
}
