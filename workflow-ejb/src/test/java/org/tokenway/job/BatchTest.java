package org.tokenway.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.tokenway.testing.Bpmn.*;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tokenway.api.Batch;
import org.tokenway.api.BatchFailure;
import org.tokenway.api.EngineEvent;
import org.tokenway.api.HistoricDetail;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.Job;
import org.tokenway.api.MigrationPlan;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.ProcessEngine;
import org.tokenway.engine.ProcessEngineConfiguration;
import org.tokenway.testing.EngineTest;

class BatchTest extends EngineTest {
  private static final String REMINDER =
      "<boundaryEvent id='late' attachedToRef='a'><timerEventDefinition><timeDuration>%s</timeDuration></timerEventDefinition></boundaryEvent>";
  private static final String WORK =
      "<serviceTask id='job' x:async='true' x:delegateExpression='${work}'/>";

  private volatile JavaDelegate work = execution -> {};

  BatchTest() {
    beans.put("work", (JavaDelegate) execution -> work.execute(execution));
  }

  private String version(String... elements) {
    return repository()
        .createProcessDefinitionQuery()
        .deploymentId(deploy(elements).getId())
        .singleResult()
        .getId();
  }

  private String oneTask(String... more) {
    return version(between("a"), userTasks("a"), String.join("", more));
  }

  private List<String> startMany(int count) {
    return Stream.generate(this::start).limit(count).toList();
  }

  private Batch current(Batch batch) {
    return management().createBatchQuery().batchId(batch.getId()).singleResult();
  }

  private void assertCounts(
      Batch batch, Batch.State state, long total, long succeeded, long failed) {
    assertThat(current(batch))
        .extracting(Batch::getState, Batch::getTotal, Batch::getSucceeded, Batch::getFailed)
        .containsExactly(state, total, succeeded, failed);
  }

  private void oneTurn() {
    management()
        .executeJob(management().createJobQuery().activityId("batch").singleResult().getId());
  }

  private long runningOn(String definition) {
    return runtime().createProcessInstanceQuery().processDefinitionId(definition).count();
  }

  private List<HistoricDetail> lines(String operation) {
    return history().createHistoricDetailQuery().operations().list().stream()
        .filter(line -> line.getName().equals(operation))
        .toList();
  }

  private void asOperator(Runnable action) {
    as("olga", () -> identity().runAsSystem(action));
  }

  @Test
  void goesOnAfterARestartAndNamesWhoStartedIt() {
    String source = oneTask();
    List<String> instances = startMany(130);
    String target = version(between("b"), userTasks("b"));
    asOperator(
        () ->
            management()
                .createMigrationPlan(source, target)
                .mapActivity("a", "b")
                .start("New rules"));
    Batch batch = management().createBatchQuery().orderByStartTime().desc().singleResult();
    assertThat(batch)
        .extracting(
            Batch::getType,
            Batch::getUserId,
            Batch::getReason,
            Batch::getActivityMappings,
            Batch::getProcessDefinitionId,
            Batch::getTargetProcessDefinitionId,
            Batch::getEndTime)
        .containsExactly(
            Batch.Type.MIGRATION, "olga", "New rules", Map.of("a", "b"), source, target, null);
    assertCounts(batch, Batch.State.RUNNING, 130, 0, 0);

    oneTurn();
    oneTurn();
    assertCounts(batch, Batch.State.RUNNING, 130, 100, 0);
    runtime().deleteProcessInstance(instances.get(129), null);
    closeEngine();
    assertThat(runJobs()).isEmpty();

    assertCounts(batch, Batch.State.FINISHED, 129, 129, 0);
    assertThat(current(batch).getEndTime()).isEqualTo(clock.instant());
    assertThat(runningOn(target)).isEqualTo(129);
    assertThat(lines("migrate"))
        .hasSize(129)
        .extracting(HistoricDetail::getUserId, HistoricDetail::getValue, HistoricDetail::getReason)
        .containsOnly(tuple("olga", target, "New rules"));
    assertThat(management().getTableCount())
        .containsEntry("tw_batch_item", 0L)
        .containsEntry("tw_element", 0L);
  }

  @Test
  void aDryRunChangesNothingAndFindsWhatTheRealRunDoes() {
    String source = oneTask();
    start(Map.of("wait", "PT1H"));
    String unreadable = start(Map.of("wait", "soon"));
    String unset = start();
    start(Map.of("wait", "PT2H"));
    MigrationPlan plan =
        management().createMigrationPlan(source, oneTask(REMINDER.formatted("${wait}")));
    long trail = management().getTableCount().get("tw_trail");

    Batch dry = plan.dryRun();
    assertThat(runJobs()).isEmpty();
    assertThat(runningOn(source)).isEqualTo(4);
    assertThat(management().getTableCount())
        .containsEntry("tw_trail", trail)
        .containsEntry("tw_element", 0L);
    Batch real = plan.start("Reminders");
    assertThat(runJobs()).isEmpty();

    assertCounts(dry, Batch.State.FINISHED, 4, 2, 2);
    assertCounts(real, Batch.State.FINISHED, 4, 2, 2);
    List<BatchFailure> failures = management().getBatchFailures(real.getId(), 0, 10);
    assertThat(failures)
        .isEqualTo(management().getBatchFailures(dry.getId(), 0, 10))
        .extracting(BatchFailure::itemId)
        .containsExactly(unreadable, unset);
    assertThat(failures.get(0).message()).contains("'late'", "soon");
    assertThat(management().getBatchFailures(real.getId(), 1, 1)).containsExactly(failures.get(1));
    assertThat(management().createJobQuery().timers().count()).isEqualTo(2);
  }

  @Test
  void anItemThatDoomsItsTransactionDoesNotUndoTheOthers() {
    String source = oneTask();
    start(Map.of("bad", false));
    String bad = start(Map.of("bad", true));
    start(Map.of("bad", false));
    MigrationPlan plan =
        management()
            .createMigrationPlan(
                source,
                oneTask(REMINDER.formatted("${bad ? execution.setVariable('x', 1) : ''}PT1H")));

    Batch dry = plan.dryRun();
    assertThat(runJobs()).isEmpty();
    Batch real = plan.start("Reminders");
    assertThat(runJobs()).isEmpty();

    assertCounts(dry, Batch.State.FINISHED, 3, 2, 1);
    assertCounts(real, Batch.State.FINISHED, 3, 2, 1);
    assertThat(management().getBatchFailures(real.getId(), 0, 10))
        .extracting(BatchFailure::itemId)
        .containsExactly(bad);
    assertThat(variable(bad, "x")).isNull();
    assertThat(lines("migrate")).hasSize(2);
  }

  @Test
  void onlyTheNamedInstancesMoveAndAWrongIdIsReported() {
    String source = oneTask();
    List<String> instances = startMany(3);
    oneTask();
    String ofAnotherVersion = start();
    String target = oneTask();

    Batch batch =
        management()
            .createMigrationPlan(source, target)
            .processInstanceIds(
                List.of(
                    instances.get(0),
                    " " + instances.get(0),
                    instances.get(1),
                    "no such",
                    ofAnotherVersion))
            .start("Some");
    runtime().deleteProcessInstance(instances.get(1), null);
    assertThat(runJobs()).isEmpty();

    assertCounts(batch, Batch.State.FINISHED, 3, 1, 2);
    assertThat(management().getBatchFailures(batch.getId(), 0, 10))
        .extracting(BatchFailure::itemId)
        .containsExactly("no such", ofAnotherVersion);
    assertThat(runningOn(source)).isOne();
  }

  @Test
  void aBusyInstanceIsTriedAgain() throws InterruptedException {
    String source =
        version(
            between("a hold b"),
            userTasks("a b"),
            "<serviceTask id='hold' x:delegateExpression='${work}'/>");
    startMany(2);
    String target = version(between("a b"), userTasks("a b"));
    var holding = new CountDownLatch(1);
    var mayGoOn = new CountDownLatch(1);
    work =
        execution -> {
          holding.countDown();
          mayGoOn.await();
        };
    CompletableFuture<Void> busy = CompletableFuture.runAsync(() -> complete("a"));
    holding.await();

    Batch batch = management().createMigrationPlan(source, target).start("Go");
    try {
      assertThat(runJobs()).isEmpty();
      assertCounts(batch, Batch.State.RUNNING, 2, 1, 0);
    } finally {
      mayGoOn.countDown();
    }
    busy.join();
    advance("PT1S");

    assertCounts(batch, Batch.State.FINISHED, 2, 2, 0);
    assertThat(runningOn(target)).isEqualTo(2);
  }

  @Test
  void cancellingKeepsWhatIsDone() {
    String source = oneTask();
    startMany(101);
    String target = oneTask();
    Batch batch = management().createMigrationPlan(source, target).start("Go");
    oneTurn();
    oneTurn();

    management().cancelBatch(batch.getId());
    management().cancelBatch(batch.getId());
    assertThat(runJobs()).isEmpty();
    assertCounts(batch, Batch.State.CANCELLED, 101, 100, 0);

    Batch deleted = management().createMigrationPlan(source, target).start("Again");
    management().deleteJob(management().createJobQuery().singleResult().getId());
    assertCounts(deleted, Batch.State.CANCELLED, 1, 0, 0);

    Batch orphan = management().createMigrationPlan(target, source).start("Back");
    runtime()
        .deleteProcessInstance(
            runtime()
                .createProcessInstanceQuery()
                .processDefinitionId(source)
                .singleResult()
                .getId(),
            null);
    repository().deleteProcessDefinition(source, false);
    assertThat(runJobs()).isEmpty();
    assertCounts(orphan, Batch.State.CANCELLED, 100, 0, 0);
    assertThat(management().getTableCount())
        .containsEntry("tw_batch_item", 0L)
        .containsEntry("tw_element", 0L);
  }

  @Test
  void incidentsAreRetriedOneOrAll() {
    configuration.setJobRetryCycle("R1/PT0S");
    work =
        execution -> {
          throw new IllegalStateException("Down");
        };
    String first = version(WORK);
    startMany(3);
    version(WORK);
    start();
    String fresh = management().createJobQuery().list().get(0).getId();
    assertThatThrownBy(() -> management().retryJob(fresh, "Early"))
        .hasMessageContaining("has not failed");
    assertThat(runJobs()).hasSize(4);
    work = execution -> {};

    assertThatThrownBy(() -> management().retryJob(fresh, " "))
        .hasMessageContaining("must not be blank");
    assertThatThrownBy(() -> management().retryIncidents(null, ""))
        .hasMessageContaining("must not be blank");
    asOperator(() -> management().retryJob(fresh, "One"));
    Batch some = management().retryIncidents(first, "Some");
    assertThat(runJobs()).isEmpty();
    assertCounts(some, Batch.State.FINISHED, 2, 2, 0);
    assertThat(management().createIncidentQuery().count()).isOne();
    asOperator(() -> management().retryIncidents(null, "All"));
    assertThat(runJobs()).isEmpty();

    assertNothingIsLeft();
    assertThat(lines("retryJob"))
        .extracting(HistoricDetail::getUserId, HistoricDetail::getReason)
        .containsExactly(
            tuple("olga", "One"), tuple(null, "Some"), tuple(null, "Some"), tuple("olga", "All"));
  }

  @Test
  void otherJobsRunBetweenItsTurns() {
    String source = oneTask();
    startMany(101);
    Batch batch = management().createMigrationPlan(source, oneTask()).start("Go");
    oneTurn();
    version(WORK);
    start();
    clock.advance(Duration.ofMillis(1));
    oneTurn();

    assertThat(management().createJobQuery().orderByJobDuedate().list())
        .extracting(Job::getActivityId)
        .containsExactly("job", "batch");
    assertCounts(batch, Batch.State.RUNNING, 101, 100, 0);
  }

  @Test
  void theExecutorsOfTwoNodesDoEachItemOnce() throws InterruptedException {
    String source = oneTask();
    startMany(250);
    String target = oneTask(REMINDER.formatted("PT0S"));
    Batch batch = management().createMigrationPlan(source, target).start("Go");
    var ended = new Semaphore(0);
    Supplier<ProcessEngine> node =
        () ->
            ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration()
                .setDataSource(database().dataSource())
                .setClock(clock)
                .addEventListener(
                    event ->
                        ended.release(
                            event.getType() == EngineEvent.Type.PROCESS_COMPLETED ? 1 : 0))
                .buildProcessEngine();

    try (ProcessEngine one = node.get();
        ProcessEngine other = node.get()) {
      assertThat(ended.tryAcquire(250, 60, TimeUnit.SECONDS)).isTrue();
    }

    assertCounts(batch, Batch.State.FINISHED, 250, 250, 0);
    assertThat(lines("migrate")).hasSize(250);
  }

  @Test
  void onlyAdministratorsUseAPlanOrSeeABatch() {
    String source = oneTask();
    var instance = new AtomicReference<String>();
    as("ann", () -> instance.set(start()));
    MigrationPlan plan = management().createMigrationPlan(source, oneTask());
    plan.dryRun();

    as(
        "ann",
        () -> {
          assertThat(management().createBatchQuery().list()).isEmpty();
          assertThatThrownBy(plan::dryRun).isInstanceOf(NotAllowedException.class);
          assertThatThrownBy(() -> plan.start("Mine")).isInstanceOf(NotAllowedException.class);
          assertThatThrownBy(() -> plan.migrate(instance.get(), "Mine"))
              .isInstanceOf(NotAllowedException.class);
        });
    assertThat(management().createBatchQuery().count()).isOne();
  }

  @Test
  void badPlansAreRefusedAtOnce() {
    String source = oneTask();
    String instance = start();
    MigrationPlan plan = management().createMigrationPlan(source, oneTask());
    deployDocument(process("other", userTasks("a")));
    String other =
        repository()
            .createProcessDefinitionQuery()
            .processDefinitionKey("other")
            .singleResult()
            .getId();

    assertThatThrownBy(() -> management().createMigrationPlan(source, source))
        .hasMessageContaining("two versions of one process");
    assertThatThrownBy(() -> management().createMigrationPlan(source, other))
        .hasMessageContaining("two versions of one process");
    assertThatThrownBy(() -> management().createMigrationPlan(source, "gone"))
        .isInstanceOf(ObjectNotFoundException.class);
    assertThatThrownBy(() -> plan.mapActivity("a", "typo"))
        .hasMessageContaining("no element 'typo'");
    assertThatThrownBy(() -> plan.start(" ")).hasMessageContaining("must not be blank");
    assertThatThrownBy(() -> plan.migrate(instance, "")).hasMessageContaining("must not be blank");
    assertThatThrownBy(() -> plan.migrate(task("a").getId(), "A task"))
        .isInstanceOf(ObjectNotFoundException.class);
    assertThatThrownBy(() -> management().cancelBatch("gone"))
        .isInstanceOf(ObjectNotFoundException.class);
    assertThatThrownBy(() -> management().getBatchFailures("gone", 0, 1))
        .isInstanceOf(ObjectNotFoundException.class);
    assertThat(management().createBatchQuery().count()).isZero();
  }
}
