package org.tokenway.benchmark.flowable;

import javax.sql.DataSource;
import org.flowable.common.engine.impl.persistence.StrongUuidGenerator;
import org.flowable.engine.impl.cfg.ProcessEngineConfigurationImpl;
import org.flowable.engine.impl.cfg.StandaloneInMemProcessEngineConfiguration;
import org.flowable.engine.impl.cfg.StandaloneProcessEngineConfiguration;
import org.tokenway.benchmark.engine.Engine;
import org.tokenway.benchmark.engine.EngineFactory;

/** Flowable, tuned for speed. */
public final class FlowableFactory implements EngineFactory {
  @Override
  public Engine open(String name, DataSource dataSource) {
    var configuration = new StandaloneProcessEngineConfiguration();
    configuration.setEngineName(name);
    configuration.setDataSource(dataSource);
    configuration.setAsyncExecutorActivate(true);
    configuration.setAsyncExecutorCorePoolSize(4);
    configuration.setAsyncExecutorMaxPoolSize(4);
    configuration.setAsyncExecutorThreadPoolQueueSize(4096);
    return build(configuration);
  }

  @Override
  public Engine inMemory() {
    return build(new StandaloneInMemProcessEngineConfiguration());
  }

  private static Engine build(ProcessEngineConfigurationImpl configuration) {
    configuration.setDatabaseSchemaUpdate("true");
    configuration.setHistory("audit");
    configuration.setIdGenerator(new StrongUuidGenerator());
    configuration.setBulkInsertEnabled(true);
    configuration.setDisableIdmEngine(true);
    configuration.setDisableEventRegistry(true);
    configuration.setCreateDiagramOnDeploy(false);
    configuration.setEnableLocalization(false);
    configuration.setEnableEagerExecutionTreeFetching(true);
    configuration.setEnableExecutionRelationshipCounts(true);
    configuration.setEnableTaskRelationshipCounts(true);
    // By default jobs finish a multi-instance activity, and give even a lone client locking errors.
    configuration.setParallelMultiInstanceAsyncLeave(false);
    return new FlowableEngine(configuration.buildProcessEngine());
  }
}
