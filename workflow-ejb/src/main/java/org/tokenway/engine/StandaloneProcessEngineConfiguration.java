package org.tokenway.engine;

import java.util.UUID;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.store.JpaTransactions;
import org.tokenway.store.LocalTransactions;

/** Configures an engine outside a container. Each call on it is a transaction of its own. */
public class StandaloneProcessEngineConfiguration extends ProcessEngineConfiguration {
  private boolean inMemory;

  ProcessEngineConfiguration inMemory() {
    inMemory = true;
    return this;
  }

  @Override
  final Host initHost() {
    return new StandaloneHost();
  }

  @Override
  final DataSource initDataSource(Consumer<AutoCloseable> owned) {
    if (dataSourceJndiName != null) {
      return Engine.lookUp(dataSourceJndiName, DataSource.class);
    } else if (jdbcUrl != null) {
      return ConnectionPools.open(jdbcUrl, jdbcUsername, jdbcPassword, jobThreads, owned);
    } else if (inMemory) {
      return ConnectionPools.open(
          "jdbc:h2:mem:tokenway-" + UUID.randomUUID(), null, null, jobThreads, owned);
    }
    throw new ProcessEngineException(
        "Engine '" + processEngineName + "' has no database: give it a dataSource or a jdbcUrl");
  }

  @Override
  final JpaTransactions initTransactions() {
    return new LocalTransactions();
  }
}
