package org.tokenway.ejb;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.concurrent.ContextService;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.inject.Typed;
import jakarta.enterprise.inject.spi.Bean;
import jakarta.inject.Inject;
import jakarta.transaction.TransactionManager;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadFactory;
import javax.naming.InitialContext;
import javax.naming.NamingException;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.EngineEvent;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.engine.Container;
import org.tokenway.spi.ApplicationBeans;
import org.tokenway.spi.BeanHandle;
import org.tokenway.spi.CallerContext;
import org.tokenway.spi.GroupProvider;
import org.tokenway.spi.Settings;
import org.tokenway.store.JtaTransactions;

/** What a Jakarta EE server gives an engine. */
@ApplicationScoped
@Typed(ServerContainer.class)
class ServerContainer implements Container {

  /** The platform gives the transaction manager no name; these are Payara's and WildFly's. */
  private static final List<String> TRANSACTION_MANAGERS =
      List.of("java:appserver/TransactionManager", "java:jboss/TransactionManager");

  private static final String USE_EE_10 = "Use a Jakarta EE 10 server.";

  @Inject private CdiBeans beans;
  @Inject private Callers callers;
  @Inject private Readiness readiness;
  @Inject private Event<EngineEvent> events;

  private ThreadFactory threadFactory;

  @Override
  public TransactionManager transactionManager() {
    return lookUp(TransactionManager.class, TRANSACTION_MANAGERS, "Use Payara or WildFly.");
  }

  @Override
  public DataSource dataSource(@Nullable String jndiName) {
    String name =
        Optional.ofNullable(jndiName)
            .or(DefaultDataSource::replacement)
            .orElse(DefaultDataSource.JNDI_NAME);
    return lookUp(
        DataSource.class,
        List.of(name),
        "Define it in the server, or correct dataSourceJndiName or TOKENWAY_DATA_SOURCE.");
  }

  @Override
  public ApplicationBeans beans() {
    return beans;
  }

  @Override
  public CallerContext callers() {
    return callers;
  }

  @Override
  public Optional<GroupProvider> groupProvider() {
    return beans.ofType(GroupProvider.class).map(bean -> userId -> groupsFrom(bean, userId));
  }

  @Override
  public void fire(EngineEvent event) {
    events.fire(event);
  }

  @Override
  public ThreadFactory threadFactory() {
    return threadFactory;
  }

  /**
   * Runs as the engines start, so that their threads have that context, whoever later wakes them.
   */
  @PostConstruct
  void captureContext() {
    ThreadFactory managed =
        lookUp(ThreadFactory.class, List.of("java:comp/DefaultManagedThreadFactory"), USE_EE_10);
    threadFactory = inCurrentModule(managed, ThreadFactory.class);
  }

  /** Returns what runs code on any thread as if in the caller's module, outside any transaction. */
  Executor wayIntoCurrentModule() {
    Executor inModule = inCurrentModule(Runnable::run, Executor.class);
    // Left to itself, Payara would drop the thread's transaction for good.
    var transactions = new JtaTransactions(transactionManager());
    return code ->
        transactions.apart(
            () -> {
              inModule.execute(code);
              return true;
            });
  }

  private static <T> T inCurrentModule(T object, Class<T> type) {
    return lookUp(ContextService.class, List.of("java:comp/DefaultContextService"), USE_EE_10)
        .createContextualProxy(object, type);
  }

  /** As in an EJB's timer, so that a step works alike whether or not it is asynchronous. */
  @Override
  @ActivateRequestContext
  public void runJob(Runnable job) {
    job.run();
  }

  @Override
  public Optional<String> mailSessionJndiName() {
    return Settings.get("tokenway.mail.session").map(String::strip);
  }

  @Override
  public Optional<String> pagesAddress() {
    return Settings.get("tokenway.pages.address");
  }

  @Override
  public void whenReady(Runnable action) {
    readiness.whenReady(action);
  }

  private Set<String> groupsFrom(Bean<?> bean, String userId) {
    BeanHandle<GroupProvider> provider = beans.borrow(bean, GroupProvider.class);
    try {
      return provider.bean().getGroupIds(userId);
    } finally {
      provider.release().run();
    }
  }

  @SuppressWarnings("BanJNDI") // The names come from the configuration, never from a user.
  private static <T> T lookUp(Class<T> type, List<String> names, String fix) {
    NamingException failure = null;
    for (String name : names) {
      try {
        Object found = InitialContext.doLookup(name);
        if (type.isInstance(found)) {
          return type.cast(found);
        }
      } catch (NamingException e) {
        failure = e;
      }
    }
    throw new ProcessEngineException(
        "The server has no %s named %s. %s"
            .formatted(type.getSimpleName(), String.join(" or ", names), fix),
        failure);
  }
}
