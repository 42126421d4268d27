package org.tokenway.engine;

import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.converter.BpmnXMLConverter;
import org.tokenway.converter.StringStreamSource;
import org.tokenway.store.LocalTransactions;
import org.tokenway.store.SchemaPolicy;
import org.tokenway.store.SqlTransactions;

/** Configures an engine outside a container. Each call on it is a transaction of its own. */
public class StandaloneProcessEngineConfiguration extends ProcessEngineConfiguration {
  private static final String EMPTY_MODEL =
      "<definitions xmlns='http://www.omg.org/spec/BPMN/20100524/MODEL' targetNamespace='urn:none'/>";

  private boolean inMemory;

  ProcessEngineConfiguration inMemory() {
    inMemory = true;
    // A unit test is about to deploy, and another core can load what reads models meanwhile.
    CompletableFuture.runAsync(
            () -> new BpmnXMLConverter().validateModel(new StringStreamSource(EMPTY_MODEL)))
        .exceptionally(reportedByTheDeployment -> null);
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
  final SqlTransactions initTransactions() {
    return new LocalTransactions();
  }

  @Override
  final SchemaPolicy schemaPolicy() {
    boolean isNew =
        inMemory
            && Stream.of(dataSource, dataSourceJndiName, jdbcUrl, databaseSchema)
                .allMatch(Objects::isNull);
    return isNew && databaseSchemaUpdate ? SchemaPolicy.CREATE : super.schemaPolicy();
  }
}
