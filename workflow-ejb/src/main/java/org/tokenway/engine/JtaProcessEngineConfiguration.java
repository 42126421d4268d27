package org.tokenway.engine;

import static java.util.Objects.requireNonNull;

import jakarta.validation.constraints.AssertTrue;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.tokenway.store.JtaTransactions;
import org.tokenway.store.SqlTransactions;

/**
 * Configures an engine in a container, which works in its callers' JTA transactions. Produce it as
 * a CDI bean, and the {@code ProcessEngines} EJB builds the engine.
 */
public class JtaProcessEngineConfiguration extends ProcessEngineConfiguration {
  private @Nullable Container container;

  @AssertTrue(
      message =
          "is missing: in a server, let ProcessEngines build the engine from a CDI producer or tokenway.cfg.xml; outside one, use a standalone configuration")
  boolean isServer() {
    return container != null;
  }

  /** Gives the engine its server. For {@code ProcessEngines} to call. */
  public JtaProcessEngineConfiguration setContainer(Container container) {
    this.container = container;
    return this;
  }

  @AssertTrue(
      message =
          "cannot take part in JTA transactions: use dataSourceJndiName, or TOKENWAY_DB_URL for the default data source")
  boolean isJdbcUrl() {
    return jdbcUrl == null;
  }

  @Override
  final Container initHost() {
    return requireNonNull(container);
  }

  @Override
  final DataSource initDataSource(Consumer<AutoCloseable> owned) {
    return initHost().dataSource(dataSourceJndiName);
  }

  @Override
  final SqlTransactions initTransactions() {
    return new JtaTransactions(initHost().transactionManager());
  }
}
