package org.tokenway.engine;

import jakarta.transaction.TransactionManager;
import java.util.List;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.EngineEvent;

/** The Jakarta EE server, as an engine sees it. The {@code ProcessEngines} EJB supplies it. */
public interface Container extends Host {
  TransactionManager transactionManager();

  /** Returns the data source of that JNDI name or, given null, the default one. */
  DataSource dataSource(@Nullable String jndiName);

  /** Fires an engine's event as a CDI event. */
  void fire(EngineEvent event);

  @Override
  default List<Consumer<EngineEvent>> eventListeners() {
    return List.of(this::fire);
  }
}
