package org.tokenway.benchmark.operaton;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.operaton.bpm.engine.impl.cfg.ProcessEngineConfigurationImpl;
import org.operaton.bpm.engine.impl.cfg.StandaloneInMemProcessEngineConfiguration;
import org.operaton.bpm.engine.impl.cfg.StandaloneProcessEngineConfiguration;
import org.operaton.bpm.engine.impl.jobexecutor.DefaultJobExecutor;
import org.operaton.bpm.engine.impl.persistence.StrongUuidGenerator;
import org.tokenway.benchmark.engine.Engine;
import org.tokenway.benchmark.engine.EngineFactory;

/** Operaton, tuned for speed. This version sends no telemetry, and its local metrics are off. */
public final class OperatonFactory implements EngineFactory {
  @Override
  public Engine open(String name, DataSource dataSource) throws SQLException {
    var jobs = new DefaultJobExecutor();
    jobs.setCorePoolSize(4);
    jobs.setMaxPoolSize(4);
    jobs.setQueueSize(4096);
    jobs.setMaxJobsPerAcquisition(64);
    var configuration = new StandaloneProcessEngineConfiguration();
    configuration.setProcessEngineName(name);
    configuration.setDataSource(dataSource);
    configuration.setJobExecutor(jobs);
    configuration.setJobExecutorActivate(true);
    Engine engine = build(configuration);
    // Operaton's schema lacks this. Without it, each completion scans all open tasks for subtasks.
    try (Connection connection = dataSource.getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute("create index bench_task_parent on ACT_RU_TASK(PARENT_TASK_ID_)");
    }
    return engine;
  }

  @Override
  public Engine inMemory() {
    return build(new StandaloneInMemProcessEngineConfiguration());
  }

  private static Engine build(ProcessEngineConfigurationImpl configuration) {
    configuration.setDatabaseSchemaUpdate("true");
    configuration.setHistory("audit");
    configuration.setEnforceHistoryTimeToLive(false);
    configuration.setIdGenerator(new StrongUuidGenerator());
    configuration.setJdbcBatchProcessing(true);
    configuration.setMetricsEnabled(false);
    configuration.setTaskMetricsEnabled(false);
    configuration.setDbMetricsReporterActivate(false);
    configuration.setAuthorizationEnabled(false);
    configuration.setTenantCheckEnabled(false);
    configuration.setCmmnEnabled(false);
    configuration.setDmnEnabled(false);
    return new OperatonEngine(configuration.buildProcessEngine());
  }
}
