package org.tokenway.engine;

import static java.util.stream.Collectors.joining;

import jakarta.mail.Session;
import jakarta.validation.Validation;
import jakarta.validation.ValidatorFactory;
import jakarta.validation.constraints.AssertTrue;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Positive;
import java.net.URL;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.EngineEvent;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.WorkingCalendar;
import org.tokenway.behavior.ApplicationBehavior;
import org.tokenway.converter.binding.ElementConverter;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.model.FlowNode;
import org.tokenway.spi.ElementBehavior;
import org.tokenway.spi.GroupProvider;
import org.tokenway.spi.NodeEvent;
import org.tokenway.store.SchemaPolicy;
import org.tokenway.store.SqlTransactions;

/**
 * The settings of an engine, and the way to build one.
 *
 * <pre>{@code
 * ProcessEngine engine = ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration()
 *     .setDataSource(dataSource)
 *     .buildProcessEngine();
 * }</pre>
 */
public abstract class ProcessEngineConfiguration {
  private static final String TIMEOUT_RANGE = "must be from a millisecond to 20 days";

  @NotBlank String processEngineName = ProcessEngine.DEFAULT_NAME;

  @Nullable DataSource dataSource;
  @Nullable String dataSourceJndiName;
  @Nullable String jdbcUrl;
  @Nullable String jdbcUsername;
  @Nullable String jdbcPassword;

  @Pattern(
      regexp = "[A-Za-z][A-Za-z0-9_]{0,62}",
      message = "must be a letter followed by at most 62 letters, digits and underscores")
  @Nullable String databaseSchema;

  boolean databaseSchemaUpdate = true;
  Duration lockTimeout = Duration.ofSeconds(10);

  boolean jobExecutorActivate = true;

  @Positive
  @Max(1_000)
  int jobThreads = 4;

  Duration jobTimeout = Duration.ofHours(1);
  @NotBlank String jobRetryCycle = "PT10S,PT1M";

  @NotNull Clock clock = Clock.system(ZoneId.systemDefault());
  final Map<@NotBlank String, @NotNull Object> beans = new HashMap<>();
  final Set<@NotNull Class<?>> variableClasses = new HashSet<>();
  final Set<String> scriptLanguages = new HashSet<>();
  final List<@NotNull Consumer<EngineEvent>> eventListeners = new ArrayList<>();

  final List<@NotNull Consumer<NodeEvent>> nodeListeners = new ArrayList<>();
  final Map<@NotBlank String, @NotNull String> aliases = new HashMap<>();

  @NotNull WorkingCalendar workingCalendar = WorkingCalendar.standard();
  final List<@NotNull ElementConverter<?>> converters = new ArrayList<>();
  final Map<Class<?>, Function<FlowNode, ActivityBehavior>> behaviors = new HashMap<>();
  @Nullable GroupProvider groupProvider;
  @Nullable Session mailSession;
  @Nullable String mailSessionJndiName;
  boolean mailOnAssignment = true;
  @Nullable String pagesAddress;

  @Positive int definitionCacheSize = 1_000;

  @Positive
  @Max(1 << 30)
  int maxModelBytes = 20 << 20;

  @Positive
  @Max(500)
  int maxModelDepth = 200;

  @Positive
  @Max(1 << 29)
  int maxVariableBytes = 16 << 20;

  @Positive
  @Max(1 << 29)
  int maxAttachmentBytes = 50 << 20;

  @Positive int maxMultiInstances = 100_000;
  @Positive int maxNodesPerCommand = 1_000_000;
  @Positive int maxCallDepth = 1_000;

  ProcessEngineConfiguration() {}

  /** For an engine in a container, which works in its callers' JTA transactions. */
  public static ProcessEngineConfiguration createJtaProcessEngineConfiguration() {
    return new JtaProcessEngineConfiguration();
  }

  /** For an engine that runs its own transactions, on a data source or a JDBC URL. */
  public static ProcessEngineConfiguration createStandaloneProcessEngineConfiguration() {
    return new StandaloneProcessEngineConfiguration();
  }

  /**
   * For tests: a new, empty database in memory, which goes when the engine is closed. The job
   * executor is off, so that a test decides when jobs run.
   */
  public static ProcessEngineConfiguration createStandaloneInMemProcessEngineConfiguration() {
    return new StandaloneProcessEngineConfiguration().inMemory().setJobExecutorActivate(false);
  }

  /** Reads the settings from an XML file on the class path, such as {@code tokenway.cfg.xml}. */
  public static ProcessEngineConfiguration createProcessEngineConfigurationFromResource(
      String resource) {
    var classPath = new ClassPathBeans();
    return createProcessEngineConfigurationFromUrl(
        classPath
            .resource(resource)
            .orElseThrow(
                () -> new ProcessEngineException("There is no " + resource + " on the class path")),
        classPath.loader());
  }

  /**
   * Reads the settings from an XML file, and loads the classes that it names with the given loader.
   */
  public static ProcessEngineConfiguration createProcessEngineConfigurationFromUrl(
      URL file, ClassLoader classLoader) {
    return ConfigurationFile.read(file, classLoader);
  }

  /**
   * Validates the settings, creates or upgrades the schema, and starts the engine. To be called
   * outside any transaction.
   *
   * @throws ProcessEngineException if a setting is wrong, or the database cannot be used
   */
  public final ProcessEngine buildProcessEngine() {
    validate();
    Host host = initHost();
    var resources = new ArrayDeque<AutoCloseable>();
    try {
      DataSource source = dataSource == null ? initDataSource(resources::push) : dataSource;
      return new Engine(this, host, source, initTransactions(), resources);
    } catch (RuntimeException | Error failure) {
      Engine.closeAll(resources);
      throw failure;
    }
  }

  /** Returns what the engine gets from its surroundings. */
  abstract Host initHost();

  /**
   * Finds the data source that the settings name, and hands over any that the engine must close.
   */
  abstract DataSource initDataSource(Consumer<AutoCloseable> owned);

  abstract SqlTransactions initTransactions();

  SchemaPolicy schemaPolicy() {
    return databaseSchemaUpdate ? SchemaPolicy.UPGRADE : SchemaPolicy.VERIFY;
  }

  private void validate() {
    try (ValidatorFactory validation = Validation.buildDefaultValidatorFactory()) {
      String wrong =
          validation.getValidator().validate(this).stream()
              .map(violation -> violation.getPropertyPath() + " " + violation.getMessage())
              .sorted()
              .collect(joining("; "));
      if (!wrong.isEmpty()) {
        throw new ProcessEngineException(
            "The configuration of engine '" + processEngineName + "' is invalid: " + wrong);
      }
    }
  }

  @AssertTrue(message = "must be named once only: by dataSource, dataSourceJndiName or jdbcUrl")
  boolean isDatabase() {
    return Stream.of(dataSource, dataSourceJndiName, jdbcUrl).filter(Objects::nonNull).count() <= 1;
  }

  @AssertTrue(message = "and jdbcPassword apply only to a jdbcUrl")
  boolean isJdbcUsername() {
    return jdbcUrl != null || (jdbcUsername == null && jdbcPassword == null);
  }

  @AssertTrue(message = TIMEOUT_RANGE)
  boolean isLockTimeout() {
    return isInRange(lockTimeout);
  }

  @AssertTrue(message = TIMEOUT_RANGE)
  boolean isJobTimeout() {
    return isInRange(jobTimeout);
  }

  private static boolean isInRange(@Nullable Duration timeout) {
    return timeout != null
        && timeout.compareTo(Duration.ofMillis(1)) >= 0
        && timeout.compareTo(Duration.ofDays(20)) <= 0;
  }

  public String getProcessEngineName() {
    return processEngineName;
  }

  public @Nullable DataSource getDataSource() {
    return dataSource;
  }

  public @Nullable String getDataSourceJndiName() {
    return dataSourceJndiName;
  }

  public @Nullable String getDatabaseSchema() {
    return databaseSchema;
  }

  /** Names the engine; {@code default} unless set. */
  public ProcessEngineConfiguration setProcessEngineName(String processEngineName) {
    this.processEngineName = processEngineName;
    return this;
  }

  /**
   * Gives the engine its connections, which must be at READ COMMITTED. The engine does not close
   * it.
   */
  public ProcessEngineConfiguration setDataSource(DataSource dataSource) {
    this.dataSource = dataSource;
    return this;
  }

  /** Names the data source in JNDI. */
  public ProcessEngineConfiguration setDataSourceJndiName(String dataSourceJndiName) {
    this.dataSourceJndiName = dataSourceJndiName;
    return this;
  }

  /** Has a standalone engine open a pool of its own on this URL. */
  public ProcessEngineConfiguration setJdbcUrl(String jdbcUrl) {
    this.jdbcUrl = jdbcUrl;
    return this;
  }

  /** Names the user for the JDBC URL. */
  public ProcessEngineConfiguration setJdbcUsername(String jdbcUsername) {
    this.jdbcUsername = jdbcUsername;
    return this;
  }

  /** Gives the password for the JDBC URL. */
  public ProcessEngineConfiguration setJdbcPassword(String jdbcPassword) {
    this.jdbcPassword = jdbcPassword;
    return this;
  }

  /**
   * Puts the tables in a schema, which is created if need be, rather than in the connection's own.
   */
  public ProcessEngineConfiguration setDatabaseSchema(String databaseSchema) {
    this.databaseSchema = databaseSchema;
    return this;
  }

  /** Given false, only verifies the schema, and neither creates nor upgrades it. */
  public ProcessEngineConfiguration setDatabaseSchemaUpdate(boolean databaseSchemaUpdate) {
    this.databaseSchemaUpdate = databaseSchemaUpdate;
    return this;
  }

  /** Limits how long a call waits for an instance's lock; 10 seconds unless set. */
  public ProcessEngineConfiguration setLockTimeout(Duration lockTimeout) {
    this.lockTimeout = lockTimeout;
    return this;
  }

  /** Given false, leaves jobs to other nodes or to {@code ManagementService.executeJob}. */
  public ProcessEngineConfiguration setJobExecutorActivate(boolean jobExecutorActivate) {
    this.jobExecutorActivate = jobExecutorActivate;
    return this;
  }

  /** Sets how many jobs run at once, each on one connection; 4 unless set. */
  public ProcessEngineConfiguration setJobThreads(int jobThreads) {
    this.jobThreads = jobThreads;
    return this;
  }

  /** Limits how long a job's transaction may take; an hour unless set. */
  public ProcessEngineConfiguration setJobTimeout(Duration jobTimeout) {
    this.jobTimeout = jobTimeout;
    return this;
  }

  /** Sets the retries of jobs whose model gives none; {@code PT10S,PT1M} unless set. */
  public ProcessEngineConfiguration setJobRetryCycle(String jobRetryCycle) {
    this.jobRetryCycle = jobRetryCycle;
    return this;
  }

  /** Gives the engine its time, and the zone of dates and timers that name none. */
  public ProcessEngineConfiguration setClock(Clock clock) {
    this.clock = clock;
    return this;
  }

  /** Takes users' groups from the application, rather than from the engine's tables. */
  public ProcessEngineConfiguration setGroupProvider(GroupProvider groupProvider) {
    this.groupProvider = groupProvider;
    return this;
  }

  /** Gives mail tasks their way to the mail server. */
  public ProcessEngineConfiguration setMailSession(Session mailSession) {
    this.mailSession = mailSession;
    return this;
  }

  /** Names the mail session in JNDI. */
  public ProcessEngineConfiguration setMailSessionJndiName(String mailSessionJndiName) {
    this.mailSessionJndiName = mailSessionJndiName;
    return this;
  }

  /** Given false, mails nobody about a new task, even if there is a mail session. */
  public ProcessEngineConfiguration setMailOnAssignment(boolean mailOnAssignment) {
    this.mailOnAssignment = mailOnAssignment;
    return this;
  }

  /**
   * Says where users reach the pages, such as {@code https://example.org/workflow}, for the links
   * in mail.
   */
  public ProcessEngineConfiguration setPagesAddress(String pagesAddress) {
    this.pagesAddress = pagesAddress;
    return this;
  }

  /** Sets how many compiled definitions are kept; 1,000 unless set. */
  public ProcessEngineConfiguration setDefinitionCacheSize(int definitionCacheSize) {
    this.definitionCacheSize = definitionCacheSize;
    return this;
  }

  /** Limits the size of a deployed file; 20 MB unless set. */
  public ProcessEngineConfiguration setMaxModelBytes(int maxModelBytes) {
    this.maxModelBytes = maxModelBytes;
    return this;
  }

  /** Limits how deep a model's XML nests; 200 unless set. */
  public ProcessEngineConfiguration setMaxModelDepth(int maxModelDepth) {
    this.maxModelDepth = maxModelDepth;
    return this;
  }

  /** Limits the size of a variable; 16 MB unless set. */
  public ProcessEngineConfiguration setMaxVariableBytes(int maxVariableBytes) {
    this.maxVariableBytes = maxVariableBytes;
    return this;
  }

  /** Limits the instances of one multi-instance activity; 100,000 unless set. */
  public ProcessEngineConfiguration setMaxMultiInstances(int maxMultiInstances) {
    this.maxMultiInstances = maxMultiInstances;
    return this;
  }

  /** Limits the nodes that one call or job enters, to stop endless loops; 1,000,000 unless set. */
  public ProcessEngineConfiguration setMaxNodesPerCommand(int maxNodesPerCommand) {
    this.maxNodesPerCommand = maxNodesPerCommand;
    return this;
  }

  /** Limits how deep call activities nest; 1,000 unless set. */
  public ProcessEngineConfiguration setMaxCallDepth(int maxCallDepth) {
    this.maxCallDepth = maxCallDepth;
    return this;
  }

  /** Gives beans that expressions can call by name. They come before the container's. */
  public ProcessEngineConfiguration setBeans(Map<String, ?> beans) {
    this.beans.clear();
    this.beans.putAll(beans);
    return this;
  }

  /**
   * Lets variables hold objects of a class, stored as JSON, and lets expressions call its methods.
   */
  public ProcessEngineConfiguration addVariableClass(Class<?> type) {
    variableClasses.add(type);
    return this;
  }

  /**
   * Turns on JSR 223 languages, such as {@code groovy}. A script can do all that the application
   * can.
   */
  public ProcessEngineConfiguration setScriptLanguages(Set<String> languages) {
    scriptLanguages.clear();
    scriptLanguages.addAll(languages);
    return this;
  }

  /** Adds or replaces the converter of an element, for every model that the engine reads. */
  public ProcessEngineConfiguration addConverter(ElementConverter<?> converter) {
    converters.add(converter);
    return this;
  }

  /** Says how to run the nodes that a converter reads into a type. */
  public <E extends FlowNode> ProcessEngineConfiguration addBehavior(
      Class<E> type, ElementBehavior<? super E> behavior) {
    behaviors.put(type, element -> new ApplicationBehavior<E>(type.cast(element), behavior));
    return this;
  }

  /** Adds a listener that is told of each event as it happens, inside the transaction. */
  public ProcessEngineConfiguration addEventListener(Consumer<EngineEvent> listener) {
    eventListeners.add(listener);
    return this;
  }

  /** Adds a listener that is told what happens at the nodes and edges of Fire Workflow nets. */
  public ProcessEngineConfiguration addNodeListener(Consumer<NodeEvent> listener) {
    nodeListeners.add(listener);
    return this;
  }

  /**
   * Lets a name in a Fire Workflow net stand for a bean or class of another name. An empty target
   * stands for the engine's own way: the performer as a user or group for a handler, and nothing
   * for the others.
   */
  public ProcessEngineConfiguration addAlias(String name, String target) {
    aliases.put(name, target);
    return this;
  }

  /** Limits the size of an attachment; 50 MB unless set. */
  public ProcessEngineConfiguration setMaxAttachmentBytes(int maxAttachmentBytes) {
    this.maxAttachmentBytes = maxAttachmentBytes;
    return this;
  }

  /** Says when people work; {@link WorkingCalendar#standard} unless set. */
  public ProcessEngineConfiguration setWorkingCalendar(WorkingCalendar workingCalendar) {
    this.workingCalendar = workingCalendar;
    return this;
  }
}
