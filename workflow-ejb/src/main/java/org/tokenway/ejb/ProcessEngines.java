package org.tokenway.ejb;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.security.PermitAll;
import jakarta.annotation.sql.DataSourceDefinition;
import jakarta.ejb.ConcurrencyManagement;
import jakarta.ejb.ConcurrencyManagementType;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import jakarta.inject.Inject;
import java.util.Map;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.ProcessEngineException;

/**
 * Builds the application's engines when it starts, finds them by name, and closes them when it
 * stops.
 */
@Singleton
@Startup
@PermitAll
@ConcurrencyManagement(ConcurrencyManagementType.BEAN)
@TransactionAttribute(TransactionAttributeType.NOT_SUPPORTED)
@DataSourceDefinition(
    name = DefaultDataSource.JNDI_NAME,
    className = "org.tokenway.ejb.DefaultDataSource",
    minPoolSize = 0,
    initialPoolSize = 0,
    maxPoolSize = 32)
public class ProcessEngines {
  private static final System.Logger LOG = System.getLogger(ProcessEngines.class.getName());

  @Inject private Configurations configurations;
  @Inject private StartupModels models;
  @Inject private RunningEngines running;
  @Inject private Readiness readiness;

  private volatile boolean initialized;

  /**
   * Builds an engine for each produced configuration and each {@code tokenway.cfg.xml}, or else a
   * default one, and deploys the models under {@code processes/}. Does nothing if that is done.
   */
  @PostConstruct
  public synchronized void init() {
    if (initialized) {
      return;
    }
    try {
      configurations.buildEngines(running::add);
      models.deploy();
      readiness.enginesStarted();
      initialized = true;
      LOG.log(System.Logger.Level.INFO, "Started the process engines " + running.all().keySet());
    } catch (RuntimeException e) {
      running.closeAll();
      throw e;
    }
  }

  /** Closes every engine and forgets it. The next request for one builds them all anew. */
  @PreDestroy
  public synchronized void destroy() {
    initialized = false;
    readiness.enginesStopped();
    running.closeAll();
  }

  public boolean isInitialized() {
    return initialized;
  }

  /** Returns the engine that a plain {@code @Inject} gives. */
  public ProcessEngine getDefaultProcessEngine() {
    return getProcessEngine(ProcessEngine.DEFAULT_NAME);
  }

  /**
   * Returns the engine of that name.
   *
   * @throws ProcessEngineException if there is none
   */
  public ProcessEngine getProcessEngine(String name) {
    Map<String, ProcessEngine> engines = getProcessEngines();
    ProcessEngine engine = engines.get(name);
    if (engine == null) {
      throw new ProcessEngineException(
          "There is no process engine named '%s', only %s. Use one of those names, or add a configuration with this one."
              .formatted(name, engines.keySet()));
    }
    return engine;
  }

  /** Returns every engine, by name. */
  public Map<String, ProcessEngine> getProcessEngines() {
    if (!initialized) {
      init();
    }
    return running.all();
  }
}
