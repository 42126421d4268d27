package org.tokenway.ejb;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;

/** Holds work back until the engines, and every WAR that has beans, have started. */
@ApplicationScoped
class Readiness {
  @Inject private ApplicationIndex index;

  private final Set<ClassLoader> startedWebModules = new HashSet<>();
  private final Queue<Runnable> waiting = new ArrayDeque<>();
  private boolean enginesStarted;

  synchronized void whenReady(Runnable action) {
    waiting.add(action);
    runIfReady();
  }

  synchronized void enginesStarted() {
    enginesStarted = true;
    runIfReady();
  }

  synchronized void enginesStopped() {
    enginesStarted = false;
    waiting.clear();
  }

  synchronized void webModuleStarted(ClassLoader loader) {
    startedWebModules.add(loader);
    runIfReady();
  }

  private void runIfReady() {
    if (enginesStarted && startedWebModules.containsAll(index.webLoaders())) {
      while (!waiting.isEmpty()) {
        waiting.remove().run();
      }
    }
  }
}
