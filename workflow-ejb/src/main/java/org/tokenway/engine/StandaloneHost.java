package org.tokenway.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.EngineEvent;
import org.tokenway.spi.ApplicationBeans;
import org.tokenway.spi.CallerContext;
import org.tokenway.spi.GroupProvider;

/** A plain JVM: no beans but the configured ones, no requests, and threads of the engine's own. */
final class StandaloneHost implements Host, CallerContext {
  @SuppressWarnings("ThreadLocalUsage") // One for each engine.
  private final ThreadLocal<@Nullable String> user = new ThreadLocal<>();

  private final ApplicationBeans beans = new ClassPathBeans();
  private final AtomicInteger threads = new AtomicInteger();

  @Override
  public ApplicationBeans beans() {
    return beans;
  }

  @Override
  public CallerContext callers() {
    return this;
  }

  @Override
  public Optional<GroupProvider> groupProvider() {
    return Optional.empty();
  }

  @Override
  public List<Consumer<EngineEvent>> eventListeners() {
    return List.of();
  }

  @Override
  public ThreadFactory threadFactory() {
    return work -> {
      var thread = new Thread(work, "tokenway-job-" + threads.incrementAndGet());
      thread.setDaemon(true);
      return thread;
    };
  }

  @Override
  public void whenReady(Runnable action) {
    action.run();
  }

  @Override
  public @Nullable String userId() {
    return user.get();
  }

  @Override
  public void setUserId(@Nullable String userId) {
    user.set(userId);
  }

  @Override
  public Optional<Map<Object, Object>> httpRequest() {
    return Optional.empty();
  }
}
