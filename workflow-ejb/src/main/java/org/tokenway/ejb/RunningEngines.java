package org.tokenway.ejb;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ProcessEngine;

/**
 * The open engines. They are kept outside {@link ProcessEngines} because a container refuses calls
 * to a singleton that is stopping, while the last jobs still need their injected services.
 */
@ApplicationScoped
class RunningEngines {
  private static final System.Logger LOG = System.getLogger(RunningEngines.class.getName());

  private final Map<String, ProcessEngine> engines = new ConcurrentSkipListMap<>();

  @Inject private ProcessEngines owner;

  /** Returns an engine, having them all built if need be. */
  ProcessEngine get(String name) {
    ProcessEngine engine = find(name);
    return engine != null ? engine : owner.getProcessEngine(name);
  }

  void add(ProcessEngine engine) {
    engines.put(engine.getName(), engine);
  }

  @Nullable ProcessEngine find(String name) {
    return engines.get(name);
  }

  Map<String, ProcessEngine> all() {
    return Collections.unmodifiableMap(new TreeMap<>(engines));
  }

  void closeAll() {
    engines.forEach(
        (name, engine) -> {
          try {
            engine.close();
            LOG.log(System.Logger.Level.INFO, "Closed the process engine " + name);
          } catch (RuntimeException e) {
            LOG.log(System.Logger.Level.WARNING, "Could not close the process engine " + name, e);
          }
        });
    engines.clear();
  }
}
