package org.tokenway.engine;

import jakarta.mail.Session;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.DateTimeException;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.naming.InitialContext;
import javax.naming.NamingException;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ApprovalService;
import org.tokenway.api.FormService;
import org.tokenway.api.HistoryService;
import org.tokenway.api.IdentityService;
import org.tokenway.api.ManagementService;
import org.tokenway.api.OperatorService;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.RepositoryService;
import org.tokenway.api.RuntimeService;
import org.tokenway.api.TaskService;
import org.tokenway.behavior.bpmn.BpmnCompiler;
import org.tokenway.behavior.code.Scripts;
import org.tokenway.behavior.mail.TaskMail;
import org.tokenway.behavior.net.NetCompiler;
import org.tokenway.behavior.time.RetryCycles;
import org.tokenway.command.ApprovalCommands;
import org.tokenway.command.Diagrams;
import org.tokenway.command.GraphCache;
import org.tokenway.command.HistoryCommands;
import org.tokenway.command.ModelReader;
import org.tokenway.command.Notes;
import org.tokenway.command.OperatorCommands;
import org.tokenway.command.RepositoryCommands;
import org.tokenway.command.RuntimeCommands;
import org.tokenway.command.TaskCommands;
import org.tokenway.command.chain.Callers;
import org.tokenway.command.chain.CommandChain;
import org.tokenway.converter.BpmnXMLConverter;
import org.tokenway.expression.ElExpressionParser;
import org.tokenway.form.FormCommands;
import org.tokenway.fpdl.FpdlReader;
import org.tokenway.identity.IdentityCommands;
import org.tokenway.job.BatchBehavior;
import org.tokenway.job.JobExecutor;
import org.tokenway.job.ManagementCommands;
import org.tokenway.kernel.IdGenerator;
import org.tokenway.kernel.Kernel;
import org.tokenway.kernel.Limits;
import org.tokenway.kernel.RetryPolicy;
import org.tokenway.kernel.port.Queries;
import org.tokenway.spi.ApplicationBeans;
import org.tokenway.spi.GroupProvider;
import org.tokenway.store.SqlStorage;
import org.tokenway.store.SqlTransactions;
import org.tokenway.store.sql.Database;
import org.tokenway.store.value.BinaryValueCodec;

/** An engine: its parts, wired together. */
final class Engine implements ProcessEngine {
  private static final Logger LOG = System.getLogger(Engine.class.getName());

  private final String name;
  private final Deque<AutoCloseable> resources;
  private final JobExecutor jobs;
  private final RepositoryService repository;
  private final RuntimeService runtime;
  private final TaskService tasks;
  private final ApprovalService approvals;
  private final OperatorService operator;
  private final HistoryService history;
  private final ManagementService management;
  private final IdentityService identity;
  private final FormService forms;

  /** Adds what must be closed to the front of {@code resources}, as soon as it is open. */
  Engine(
      ProcessEngineConfiguration settings,
      Host host,
      DataSource dataSource,
      SqlTransactions transactions,
      Deque<AutoCloseable> resources) {
    this.name = settings.processEngineName;
    this.resources = resources;

    var beans = new ConfiguredBeans(Map.copyOf(settings.beans), host.beans());
    var codec =
        new BinaryValueCodec(Set.copyOf(settings.variableClasses), settings.maxVariableBytes);
    Session session = mailSession(settings, host);
    var mail = new TaskMail(session, pagesAddress(settings, host));
    ModelReader reader = modelReader(settings, beans, session);
    var graphs = new GraphCache(reader, settings.definitionCacheSize);
    var batches = new BatchBehavior(reader.compiler().expressions());
    var kernel =
        new Kernel(
            () -> this,
            settings.clock,
            new Limits(
                settings.maxNodesPerCommand, settings.maxCallDepth, settings.maxMultiInstances),
            retryPolicy(settings),
            new IdGenerator(),
            codec,
            beans,
            batches.addedTo(graphs).with(mail.graph()),
            Stream.concat(settings.eventListeners.stream(), host.eventListeners().stream())
                .toList(),
            session != null && settings.mailOnAssignment ? mail::announce : null);

    var storage =
        new SqlStorage(
            dataSource,
            Database.inspect(dataSource, settings.databaseSchema, settings.lockTimeout),
            settings.schemaPolicy(),
            transactions,
            codec);
    resources.push(storage);

    Optional<GroupProvider> groups = Optional.ofNullable(settings.groupProvider);
    var callers = new Callers(host.callers(), () -> groups.or(host::groupProvider));
    var commands =
        new CommandChain(kernel, storage, callers, settings.jobTimeout, this::wakeJobExecutor);
    resources.push(commands::close);

    Queries queries = storage.queries(commands);
    var diagrams = new Diagrams(commands, queries, reader, callers);
    repository = new RepositoryCommands(commands, queries, reader, graphs, diagrams);
    runtime = new RuntimeCommands(commands, queries);
    approvals = new ApprovalCommands(commands, queries, mail);
    var notes = new Notes(commands, queries, settings.maxAttachmentBytes);
    tasks = new TaskCommands(commands, queries, approvals, notes);
    operator = new OperatorCommands(commands, queries, diagrams);
    history = new HistoryCommands(commands, queries);
    management = new ManagementCommands(commands, queries, reader.compiler().expressions());
    identity = new IdentityCommands(commands, queries, callers);
    forms = new FormCommands(commands, queries, notes, repository);

    jobs = new JobExecutor(commands, host::runJob);
    resources.push(jobs);
    if (settings.jobExecutorActivate) {
      int threads = settings.jobThreads;
      host.whenReady(() -> jobs.start(host.threadFactory(), threads));
    }
  }

  private static @Nullable Session mailSession(ProcessEngineConfiguration settings, Host host) {
    String name = settings.mailSessionJndiName;
    if (name == null && settings.mailSession == null) {
      name = host.mailSessionJndiName().orElse(null);
    }
    return name == null ? settings.mailSession : lookUp(name, Session.class);
  }

  private static @Nullable String pagesAddress(ProcessEngineConfiguration settings, Host host) {
    String address =
        Optional.ofNullable(settings.pagesAddress)
            .or(host::pagesAddress)
            .map(String::strip)
            .orElse(null);
    if (address != null && !address.matches("(?i)https?://[^\\s/?#][^\\s?#]*")) {
      throw new ProcessEngineException(
          "The setting pagesAddress must be an address such as https://example.org/workflow, but is '"
              + address
              + "'");
    }
    return address;
  }

  private static ModelReader modelReader(
      ProcessEngineConfiguration settings, ApplicationBeans beans, @Nullable Session mail) {
    var converter =
        new BpmnXMLConverter()
            .setMaxModelBytes(settings.maxModelBytes)
            .setMaxModelDepth(settings.maxModelDepth);
    settings.converters.forEach(converter::addConverter);
    var expressions = new ElExpressionParser(Set.copyOf(settings.variableClasses));
    return new ModelReader(
        converter,
        new BpmnCompiler(
            expressions,
            new Scripts(settings.scriptLanguages),
            beans,
            settings.workingCalendar,
            mail,
            Map.copyOf(settings.behaviors)),
        new FpdlReader(),
        new NetCompiler(
            expressions,
            beans,
            Map.copyOf(settings.aliases),
            List.copyOf(settings.nodeListeners),
            settings.workingCalendar),
        settings.maxModelBytes);
  }

  private static RetryPolicy retryPolicy(ProcessEngineConfiguration settings) {
    try {
      return RetryCycles.parse(settings.jobRetryCycle);
    } catch (DateTimeException unreadable) {
      throw new ProcessEngineException(
          "The setting jobRetryCycle is invalid: " + unreadable.getMessage(), unreadable);
    }
  }

  @SuppressWarnings("BanJNDI") // The name is a setting, never input from a user or a model.
  static <T> T lookUp(String jndiName, Class<T> type) {
    try {
      return type.cast(InitialContext.doLookup(jndiName));
    } catch (NamingException | ClassCastException failure) {
      throw new ProcessEngineException(
          "There is no " + type.getName() + " with the JNDI name " + jndiName, failure);
    }
  }

  private void wakeJobExecutor() {
    jobs.wake();
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public RepositoryService getRepositoryService() {
    return repository;
  }

  @Override
  public RuntimeService getRuntimeService() {
    return runtime;
  }

  @Override
  public TaskService getTaskService() {
    return tasks;
  }

  @Override
  public ApprovalService getApprovalService() {
    return approvals;
  }

  @Override
  public OperatorService getOperatorService() {
    return operator;
  }

  @Override
  public HistoryService getHistoryService() {
    return history;
  }

  @Override
  public ManagementService getManagementService() {
    return management;
  }

  @Override
  public IdentityService getIdentityService() {
    return identity;
  }

  @Override
  public FormService getFormService() {
    return forms;
  }

  @Override
  public synchronized void close() {
    closeAll(resources);
  }

  static void closeAll(Deque<AutoCloseable> resources) {
    while (!resources.isEmpty()) {
      try {
        resources.pop().close();
      } catch (Exception failure) {
        LOG.log(Level.WARNING, "A part of the engine did not close", failure);
      }
    }
  }
}
