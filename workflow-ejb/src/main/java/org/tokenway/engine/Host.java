package org.tokenway.engine;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;
import org.tokenway.api.EngineEvent;
import org.tokenway.spi.ApplicationBeans;
import org.tokenway.spi.CallerContext;
import org.tokenway.spi.GroupProvider;

/** What an engine gets from its surroundings, be they a server or a plain JVM. */
public interface Host {
  ApplicationBeans beans();

  CallerContext callers();

  /** Returns the application's own source of groups, if it has one. Asked at each use. */
  Optional<GroupProvider> groupProvider();

  /** Returns who is told of the engine's events, if anybody. */
  List<Consumer<EngineEvent>> eventListeners();

  /** Returns the maker of the job executor's threads. */
  ThreadFactory threadFactory();

  /** Runs one job, with whatever its code expects around it. */
  default void runJob(Runnable job) {
    job.run();
  }

  /** Returns the JNDI name of the mail session for an engine that is given none. */
  default Optional<String> mailSessionJndiName() {
    return Optional.empty();
  }

  /** Returns the address of the pages for an engine that is given none. */
  default Optional<String> pagesAddress() {
    return Optional.empty();
  }

  /** Runs an action once all the application's modules are up; at once if they are. */
  void whenReady(Runnable action);
}
