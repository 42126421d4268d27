package org.tokenway.ejb;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.spi.Bean;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.engine.JtaProcessEngineConfiguration;
import org.tokenway.engine.ProcessEngineConfiguration;

/** Finds the application's engine configurations, and builds an engine from each. */
@ApplicationScoped
class Configurations {
  static final String FILE = "tokenway.cfg.xml";

  private static final System.Logger LOG = System.getLogger(Configurations.class.getName());

  @Inject private ApplicationIndex index;
  @Inject private CdiBeans beans;
  @Inject private ServerContainer container;

  private record Source(String origin, Supplier<ProcessEngineConfiguration> configuration) {}

  private record Found(String origin, ProcessEngineConfiguration configuration) {}

  /**
   * Hands on each engine as soon as it is built, so that a later failure can close it. When another
   * start-up bean asks for an engine first, Payara does not suspend that bean's transaction.
   */
  @Transactional(Transactional.TxType.NOT_SUPPORTED)
  void buildEngines(Consumer<ProcessEngine> built) {
    Map<String, Found> byName = new LinkedHashMap<>();
    for (Source source : sources()) {
      var found = new Found(source.origin(), blaming(source.origin(), source.configuration()));
      String name = found.configuration().getProcessEngineName();
      Found other = byName.putIfAbsent(name, found);
      if (other != null) {
        throw new ProcessEngineException(
            "Two engine configurations are named '%s': %s and %s. Remove one, or give it another processEngineName."
                .formatted(name, other.origin(), found.origin()));
      }
    }
    for (Found found : byName.values()) {
      if (found.configuration() instanceof JtaProcessEngineConfiguration jta) {
        jta.setContainer(container);
      } else {
        LOG.log(
            System.Logger.Level.WARNING,
            "The engine from %s is standalone: it joins no JTA transaction, sees no CDI bean, and trusts every call that names no user, whoever is signed in. To change that, use createJtaProcessEngineConfiguration(), or a file without jdbcUrl."
                .formatted(found.origin()));
      }
      built.accept(blaming(found.origin(), found.configuration()::buildProcessEngine));
    }
  }

  private List<Source> sources() {
    List<Source> sources = new ArrayList<>();
    for (Bean<?> bean : index.beansOfType(ProcessEngineConfiguration.class)) {
      sources.add(
          new Source(
              "the configuration produced by " + bean.getBeanClass().getName(),
              () -> beans.borrow(bean, ProcessEngineConfiguration.class).bean()));
    }
    for (ApplicationIndex.Resource file : index.resources(FILE)) {
      sources.add(
          new Source(
              file.url().toString(),
              () ->
                  ProcessEngineConfiguration.createProcessEngineConfigurationFromUrl(
                      file.url(), file.loader())));
    }
    if (sources.isEmpty()) {
      sources.add(
          new Source(
              "the default configuration",
              ProcessEngineConfiguration::createJtaProcessEngineConfiguration));
    }
    return sources;
  }

  private static <T> T blaming(String origin, Supplier<T> step) {
    try {
      return requireNonNull(step.get(), "it is null");
    } catch (RuntimeException e) {
      throw new ProcessEngineException(
          "Cannot build a process engine from " + origin + ": " + e.getMessage(), e);
    }
  }
}
