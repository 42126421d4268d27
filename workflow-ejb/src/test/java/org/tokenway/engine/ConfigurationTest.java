package org.tokenway.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tokenway.engine.ProcessEngineConfiguration.createJtaProcessEngineConfiguration;
import static org.tokenway.engine.ProcessEngineConfiguration.createStandaloneInMemProcessEngineConfiguration;
import static org.tokenway.engine.ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.document;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;
import static org.tokenway.testing.Calls.assertRefused;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.TaskQuery;

class ConfigurationTest {
  private static final String ONE_TASK =
      document(process("main", between("work"), userTasks("work")));

  @Test
  void eachEngineInMemoryHasANewDatabase() {
    ProcessEngineConfiguration settings = createStandaloneInMemProcessEngineConfiguration();
    try (ProcessEngine first = settings.buildProcessEngine();
        ProcessEngine second = settings.setProcessEngineName("second").buildProcessEngine()) {
      first.getRepositoryService().createDeployment().addString("a.bpmn", ONE_TASK).deploy();

      assertThat(List.of(first.getName(), second.getName())).containsExactly("default", "second");
      assertThat(first.getRepositoryService().createDeploymentQuery().count()).isOne();
      assertThat(second.getRepositoryService().createDeploymentQuery().count()).isZero();
    }
  }

  @Test
  void everyWrongSettingIsNamedAtOnce() {
    ProcessEngineConfiguration settings =
        createStandaloneInMemProcessEngineConfiguration()
            .setJobThreads(0)
            .setMaxModelDepth(501)
            .setDatabaseSchema("a; drop")
            .setJdbcUsername("sa")
            .setBeans(Collections.singletonMap("missing", null))
            .setLockTimeout(ChronoUnit.FOREVER.getDuration())
            .setJobTimeout(Duration.ZERO);

    assertRefused(
        ProcessEngineException.class,
        settings::buildProcessEngine,
        "engine 'default' is invalid",
        "jobThreads",
        "maxModelDepth",
        "databaseSchema must be a letter",
        "jdbcUsername and jdbcPassword apply only to a jdbcUrl",
        "beans[missing]",
        "lockTimeout must be from a millisecond to 20 days",
        "jobTimeout must be from");
  }

  @Test
  void aDatabaseIsNamedExactlyOnce() {
    assertNotBuilt(createStandaloneProcessEngineConfiguration(), "has no database");
    assertNotBuilt(
        createStandaloneProcessEngineConfiguration()
            .setJdbcUrl("jdbc:h2:mem:")
            .setDataSourceJndiName("jdbc/x"),
        "database must be named once only");
    assertNotBuilt(
        createStandaloneProcessEngineConfiguration().setDataSourceJndiName("jdbc/x"),
        "JNDI name jdbc/x");
    assertNotBuilt(
        createStandaloneProcessEngineConfiguration().setJdbcUrl("jdbc:unknown:x"),
        "Cannot connect");
  }

  @Test
  void aJtaEngineNeedsAServer() {
    assertNotBuilt(
        createJtaProcessEngineConfiguration(), "outside one, use a standalone configuration");
  }

  @Test
  void aClosedEngineRefusesCallsAndCanBeClosedAgain() {
    ProcessEngine engine = createStandaloneInMemProcessEngineConfiguration().buildProcessEngine();
    TaskQuery madeBefore = engine.getTaskService().createTaskQuery();

    engine.close();
    engine.close();

    assertRefused(ProcessEngineException.class, madeBefore::list, "closed");
    assertRefused(
        ProcessEngineException.class,
        () -> engine.getRuntimeService().startProcessInstanceByKey("main"),
        "closed");
  }

  @Test
  void neitherAFailedBuildNorAClosedEngineLeavesAConnectionOrAThread() throws Exception {
    String url = "jdbc:h2:mem:" + UUID.randomUUID();
    try (Connection own = DriverManager.getConnection(url)) {
      Set<Thread> before = Thread.getAllStackTraces().keySet();

      assertNotBuilt(
          createStandaloneProcessEngineConfiguration().setJdbcUrl(url).setJobRetryCycle("soon"),
          "jobRetryCycle");
      assertNotBuilt(
          createStandaloneProcessEngineConfiguration()
              .setJdbcUrl(url)
              .setDatabaseSchemaUpdate(false),
          "schema");
      createStandaloneProcessEngineConfiguration().setJdbcUrl(url).buildProcessEngine().close();

      for (Thread thread : Thread.getAllStackTraces().keySet()) {
        if (!before.contains(thread) && thread.getName().matches("(tokenway|Hikari).*")) {
          thread.join(10_000);
          assertThat(thread.isAlive()).as(thread.getName()).isFalse();
        }
      }
      try (Statement statement = own.createStatement();
          ResultSet sessions =
              statement.executeQuery("select count(*) from information_schema.sessions")) {
        assertThat(sessions.next() ? sessions.getInt(1) : 0).isOne();
      }
    }
  }

  private static void assertNotBuilt(ProcessEngineConfiguration settings, String why) {
    assertRefused(ProcessEngineException.class, settings::buildProcessEngine, why);
  }
}
