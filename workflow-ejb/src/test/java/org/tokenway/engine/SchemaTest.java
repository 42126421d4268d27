package org.tokenway.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.document;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;
import static org.tokenway.testing.Calls.assertRefused;
import static org.tokenway.testing.Calls.together;

import com.zaxxer.hikari.HikariDataSource;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.Task;
import org.tokenway.api.User;
import org.tokenway.testing.EngineTest;

class SchemaTest extends EngineTest {
  private static final String HISTORY = "\"tw_schema_history\"";

  @Test
  void enginesInDifferentSchemasShareNothing() {
    String schema = "Other_" + UUID.randomUUID().toString().replace("-", "");
    deploy(between("own"), userTasks("own"));
    start();
    try (ProcessEngine other = settings().setDatabaseSchema(schema).buildProcessEngine()) {
      other
          .getRepositoryService()
          .createDeployment()
          .addString("a.bpmn", document(process("main", between("foreign"), userTasks("foreign"))))
          .deploy();
      other.getIdentityService().saveUser(new User("ann"));
      String id =
          other
              .getRuntimeService()
              .startProcessInstanceByKey("main", Map.of("large", "x".repeat(100_000)))
              .getId();
      Task foreign = other.getTaskService().createTaskQuery().singleResult();
      other.getTaskService().complete(foreign.getId());
      other.getHistoryService().deleteHistoricProcessInstance(id);

      assertThat(foreign.getTaskDefinitionKey()).isEqualTo("foreign");
      assertThat(other.getManagementService().getTableCount())
          .containsEntry("tw_instance", 0L)
          .containsEntry("tw_user", 1L);
      assertThat(openTasks()).containsExactly("own");
      assertThat(identity().createUserQuery().count()).isZero();
    } finally {
      database().execute("drop schema " + schema + " cascade");
    }
  }

  @Test
  void verifyingAcceptsAReadySchemaAndCreatesNone() {
    assertRefused(
        ProcessEngineException.class,
        settings().setDatabaseSchemaUpdate(false)::buildProcessEngine,
        "schema",
        "databaseSchemaUpdate");
    assertThatThrownBy(() -> database().execute("select * from " + HISTORY))
        .isInstanceOf(AssertionError.class);

    deploy(between("work"), userTasks("work"));
    closeEngine();
    configuration.setDatabaseSchemaUpdate(false);
    start();

    assertThat(openTasks()).containsExactly("work");
  }

  @Test
  void aSchemaNewerThanTheCodeIsRefusedAndLeftAlone() {
    deploy(between("work"), userTasks("work"));
    start();
    closeEngine();
    database()
        .execute(
            "insert into "
                + HISTORY
                + " values (99, '99.0', 'later', 'SQL', 'V99_0__later.sql', 1, 'them', current_timestamp, 1, true)");

    assertRefused(ProcessEngineException.class, settings()::buildProcessEngine, "newer", "99.0");
    assertRefused(
        ProcessEngineException.class,
        settings().setDatabaseSchemaUpdate(false)::buildProcessEngine,
        "newer",
        "99.0");

    database().execute("delete from " + HISTORY + " where \"installed_rank\" = 99");
    assertThat(openTasks()).containsExactly("work");
  }

  @Test
  void theApplicationsTablesMayBeThereFirst() {
    database().execute("create table orders (id integer primary key)");
    database().execute("insert into orders values (1)");

    deploy(between("work"), userTasks("work"));
    start();

    assertThat(openTasks()).containsExactly("work");
    assertThatThrownBy(() -> database().execute("insert into orders values (1)"))
        .isInstanceOf(AssertionError.class);
  }

  @Test
  void nodesThatStartTogetherMakeOneSchema() {
    ProcessEngineConfiguration settings = settings();

    assertThat(together(3, node -> settings.buildProcessEngine().close())).isEmpty();
    assertThat(management().getTableCount()).containsEntry("tw_instance", 0L);
  }

  @Test
  void anotherIsolationLevelIsRefused() {
    try (var pool = new HikariDataSource()) {
      pool.setDataSource(database().dataSource());
      pool.setMaximumPoolSize(1);
      pool.setTransactionIsolation("TRANSACTION_REPEATABLE_READ");

      assertRefused(
          ProcessEngineException.class,
          settings().setDataSource(pool)::buildProcessEngine,
          "READ COMMITTED");
    }
  }

  private ProcessEngineConfiguration settings() {
    return ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration()
        .setDataSource(database().dataSource())
        .setJobExecutorActivate(false);
  }
}
