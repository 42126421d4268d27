package org.tokenway.benchmark.tokenway;

import javax.sql.DataSource;
import org.tokenway.benchmark.engine.Engine;
import org.tokenway.benchmark.engine.EngineFactory;
import org.tokenway.engine.ProcessEngineConfiguration;

/** Tokenway on its default settings: what is measured is what a user gets. */
public final class TokenwayFactory implements EngineFactory {
  @Override
  public Engine open(String name, DataSource dataSource) {
    return new TokenwayEngine(
        ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration()
            .setProcessEngineName(name)
            .setDataSource(dataSource)
            .setJobExecutorActivate(true)
            .buildProcessEngine());
  }

  @Override
  public Engine inMemory() {
    return new TokenwayEngine(
        ProcessEngineConfiguration.createStandaloneInMemProcessEngineConfiguration()
            .buildProcessEngine());
  }
}
