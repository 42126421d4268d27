package org.tokenway.bpmn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.bpmn.Xml.*;
import static org.tokenway.testing.Bpmn.*;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.tokenway.api.ApprovalService;
import org.tokenway.api.Batch;
import org.tokenway.api.FormProperty;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.Job;
import org.tokenway.api.MigrationPlan;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.SignerPosition;
import org.tokenway.api.StepTarget;
import org.tokenway.api.Task;

class MigrationTest extends Scenario {
  private static final String BLOCK = parallel("fork", "join");

  private String latest(String key) {
    return repository()
        .createProcessDefinitionQuery()
        .processDefinitionKey(key)
        .latestVersion()
        .singleResult()
        .getId();
  }

  private MigrationPlan to(String... elements) {
    String source = latest("main");
    define("main", elements);
    return management().createMigrationPlan(source, latest("main"));
  }

  private ApprovalService approvals() {
    return engine().getApprovalService();
  }

  private List<String> waysBack(String elementId) {
    return approvals().getReturnTargets(task(elementId).getId()).stream()
        .map(StepTarget::getActivityId)
        .toList();
  }

  private String versionOf(String instance) {
    return runtime()
        .createProcessInstanceQuery()
        .processInstanceId(instance)
        .singleResult()
        .getProcessDefinitionId();
  }

  private void assertRefused(String instance, String why, String... target) {
    String source = versionOf(instance);
    define("main", target);
    MigrationPlan plan = management().createMigrationPlan(source, latest("main"));
    Map<String, Long> rows = management().getTableCount();
    assertThatThrownBy(() -> plan.migrate(instance, "Try"))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining(why);
    assertThat(management().getTableCount()).isEqualTo(rows);
    assertThat(versionOf(instance)).isEqualTo(source);
  }

  @Test
  void aRenamedTaskKeepsWhatPeopleGaveItAndItsHistory() throws IOException {
    String instance =
        run(between("a b"), userTasks("a"), "<userTask id='b' name='Check' x:formKey='old'/>");
    String source = latest("main");
    complete("a");
    String id = task("b").getId();
    tasks().claim(id, "ann");
    approvals().delegate(id, "bob", null);
    tasks().addComment(id, null, "Soon");
    tasks().createAttachment(null, id, null, "quote", null, InputStream.nullInputStream());
    MigrationPlan plan =
        to(
            between("review c"),
            userTasks("c"),
            "<userTask id='review' name='Review' x:assignee='cy' x:formKey='form${1 + 1}'/>");
    assertThat(plan.getUnmatchedActivities().keySet())
        .extracting(StepTarget::getActivityId)
        .containsExactly("a", "b");
    assertThat(plan.getUnmatchedActivities().values())
        .allSatisfy(
            offered ->
                assertThat(offered)
                    .extracting(StepTarget::getActivityId)
                    .containsExactly("c", "review"));
    assertThatThrownBy(() -> plan.migrate(instance, "Renamed"))
        .hasMessageContaining("the target has no 'b'");

    plan.mapActivity("b", "review").migrate(instance, "Renamed");

    assertThat(task("review"))
        .extracting(
            Task::getId,
            Task::getName,
            Task::getFormKey,
            Task::getOwner,
            Task::getAssignee,
            Task::getProcessDefinitionId)
        .containsExactly(id, "Review", "form2", "ann", "bob", latest("main"));
    assertThat(tasks().getTaskComments(id)).hasSize(1);
    assertThat(tasks().getTaskAttachments(id)).hasSize(1);
    assertThat(trace(instance)).containsExactly("start", "a", "review");
    assertThat(waysBack("review")).isEmpty();
    repository().deleteProcessDefinition(source, true);
    assertThat(new String(repository().getProcessInstanceDiagram(instance).readAllBytes(), UTF_8))
        .contains("Review");
    approvals().resolve(id, null, null);
    finishWith("review", "c");
    assertThat(history().createHistoricTaskInstanceQuery().processInstanceId(instance).count())
        .isEqualTo(3);
    repository().deleteProcessDefinition(latest("main"), true);
    assertThat(management().getTableCount())
        .containsEntry("tw_task", 0L)
        .containsEntry("tw_trail", 0L)
        .containsEntry("tw_attachment", 0L);
  }

  @Test
  void anOpenTaskShowsTheFieldsOfTheTarget() {
    String instance = run(element("userTask", "a", extensions("<x:formProperty id='old'/>")));

    to(element("userTask", "a", extensions("<x:formProperty id='costCentre'/>")))
        .migrate(instance, "Another form");

    assertThat(engine().getFormService().getTaskFormData(task("a").getId()).getFormProperties())
        .extracting(FormProperty::getId)
        .containsExactly("costCentre");
  }

  @Test
  void aNameThatAListenerGaveStays() {
    String instance =
        run(
            element(
                "userTask",
                "a name='Check'",
                extensions(
                    "<x:taskListener event='create' expression=\"${task.setName('Mine')}\"/>")));

    to("<userTask id='a' name='Review'/>").migrate(instance, "Renamed");

    assertThat(task("a").getName()).isEqualTo("Mine");
  }

  @Test
  void aBlockWithOneBranchDoneGoesOnAndCanGoBack() {
    String instance =
        run(between("a fork b join d"), flows("fork c join"), BLOCK, userTasks("a b c d"));
    complete("a", "b");

    to(
            between("a new fork b later join d e"),
            flows("fork c more join"),
            BLOCK,
            userTasks("a new b later c more d e"))
        .migrate(instance, "More steps");

    complete("c", "more");
    assertThat(waysBack("d")).containsExactly("more", "c", "b", "a");
    approvals().returnTo(task("d").getId(), "b", null);
    finishWith("b", "later", "d", "e");
  }

  @Test
  void changesToAnOpenBlockAreRefused() {
    String instance = run(between("fork b join"), flows("fork c join"), BLOCK, userTasks("b c"));

    assertRefused(
        instance,
        "'join' would wait for other branches",
        between("fork b join"),
        flows("fork c join", "fork d join"),
        BLOCK,
        userTasks("b c d"));
    assertRefused(
        instance,
        "'join' would wait for other branches",
        between("fork b join c"),
        flows("fork d join"),
        BLOCK,
        userTasks("b c d"));
    assertRefused(instance, "done twice", between("b c"), userTasks("b c"));
    complete("b");
    assertRefused(instance, "the target has no 'join'", between("b c"), userTasks("b c"));
    assertRefused(
        instance,
        "does not join it",
        between("fork b join"),
        flows("fork c join"),
        parallel("fork"),
        element("exclusiveGateway", "join"),
        userTasks("b c"));
    finishWith("c");
  }

  @Test
  void aLoneTaskMovesNeitherIntoABlockNorToAnotherScopeOrKind() {
    String instance = run(between("a"), userTasks("a"));

    assertRefused(
        instance,
        "'join' would wait",
        between("fork a join"),
        flows("fork b join"),
        BLOCK,
        userTasks("a b"));
    assertRefused(
        instance, "'a' lies in another scope", between("sub"), subProcess("sub", userTasks("a")));
    assertRefused(instance, "or repeats", between("a"), element("userTask", "a", times(2, false)));
    assertRefused(instance, "another kind", between("a"), element("receiveTask", "a"));
  }

  @Test
  void aStepThatHasMovedIntoABlockIsNoWayBack() {
    String instance = run(between("first a b"), userTasks("first a b"));
    complete("first", "a");

    to(between("first fork a join b"), flows("fork c join"), BLOCK, userTasks("first a b c"))
        .migrate(instance, "In parallel");

    assertThat(waysBack("b")).containsExactly("first");
    approvals().returnTo(task("b").getId(), "first", null);
    finishWith("first", "a", "c", "b");
  }

  @Test
  void aTimerThatStaysKeepsItsTimeWhileOthersComeAndGo() {
    String instance =
        run(
            userTasks("a late"),
            boundary("gone", "a", true, message("m")),
            boundary("kept", "a", true, after("PT2H")),
            flows("kept late"));
    Job kept = management().createJobQuery().singleResult();
    advance("PT1H");

    to(
            userTasks("a late remind"),
            boundary("renamed", "a", true, after("PT9H")),
            boundary("new", "a", false, after("PT10M")),
            flows("renamed late", "new remind"),
            handler("asked", false, message("n"), "answer", userTasks("answer")))
        .mapActivity("kept", "renamed")
        .migrate(instance, "Reminders");

    assertThat(management().createJobQuery().activityId("renamed").singleResult())
        .extracting(Job::getId, Job::getDuedate)
        .containsExactly(kept.getId(), kept.getDuedate());
    assertThatThrownBy(() -> send("m")).isInstanceOf(ObjectNotFoundException.class);
    send("n");
    advance("PT10M");
    assertTasks("a", "answer", "remind");
    advance("PT50M");
    finishWith("answer", "remind", "late");
  }

  @Test
  void aSuspendedInstanceStaysSoAndAConditionThatNowHoldsWaitsForAJob() {
    String instance =
        run(
            Map.of("n", 5),
            between("enough a"),
            catching("enough", when("${n > 9}")),
            userTasks("a"));
    runtime().suspendProcessInstanceById(instance);

    to(
            between("enough a"),
            catching("enough", when("${n > 3}")),
            userTasks("a"),
            handler("late", false, after("PT1M"), "note", userTasks("note")))
        .migrate(instance, "Lower");

    advance("PT1M");
    assertTasks();
    runtime().activateProcessInstanceById(instance);
    advance("PT0S");
    finishWith("a", "note");
  }

  @Test
  void aMessageOfAnotherNameIsWaitedForInstead() {
    String instance = run(between("wait"), catching("wait", message("m")));

    to(between("wait"), catching("wait", message("n"))).migrate(instance, "Renamed");

    send("n");
    assertNothingIsLeft();
  }

  @Test
  void anIncidentIsRetriedWithTheMendedModel() {
    configuration.setJobRetryCycle("R1/PT0S");
    String instance =
        run(between("order"), service("order x:async='true'", "${probe.fail('Down')}"));
    assertThat(runJobs()).hasSize(1);

    to(between("byHand"), userTasks("byHand"))
        .mapActivity("order", "byHand")
        .migrate(instance, "Mended");

    management()
        .retryJob(
            management().createIncidentQuery().activityId("byHand").singleResult().getId(),
            "Mended");
    advance("PT0S");
    finishWith("byHand");
  }

  @Test
  void whatIsDoneCanStillBeCompensatedUnderItsNewName() {
    Function<String, String> model =
        id ->
            between("sub wait undo")
                + userTasks("wait")
                + throwing("undo", COMPENSATE)
                + subProcess(
                    "sub",
                    userTasks(id),
                    service("cancel isForCompensation='true'", "${probe.note('" + id + "')}"),
                    compensatedBy(id, "cancel"));
    String instance = run(model.apply("book"));
    complete("book");
    MigrationPlan plan = to(model.apply("reserve"));
    assertThatThrownBy(() -> plan.migrate(instance, "Renamed"))
        .hasMessageContaining("'book' may have to be compensated");

    plan.mapActivity("book", "reserve").migrate(instance, "Renamed");

    finishWith("wait");
    assertThat(probe.notes).containsExactly("reserve");
  }

  @Test
  void aTransactionThatIsBeingCancelledNeedsItsWayOut() {
    String work =
        userTasks("book")
            + element("userTask", "undo isForCompensation='true'")
            + compensatedBy("book", "undo");
    String instance =
        run(
            element("transaction", "tx", work, end("abort", CANCEL), flows("book abort")),
            boundary("cancelled", "tx", true, CANCEL));
    complete("book");

    assertRefused(instance, "'tx' is being cancelled", element("transaction", "tx", work));
    finishWith("undo");
  }

  @Test
  void callerAndCalledInstanceMoveEachByItself() {
    define("called", between("a"), userTasks("a"));
    String first = latest("called");
    String instance = run(between("call"), call("call", "called", times(1, false)));
    String called = task("a").getProcessInstanceId();

    to(between("ask after"), call("ask", "called", times(1, false)), userTasks("after"))
        .mapActivity("call", "ask")
        .migrate(instance, "Caller");
    assertThat(versionOf(called)).isEqualTo(first);
    define("called", between("a b"), userTasks("a b"));
    Batch batch = management().createMigrationPlan(first, latest("called")).start("Called");
    advance("PT0S");

    assertThat(management().getBatchFailures(batch.getId(), 0, 1)).isEmpty();
    finishWith("a", "b", "after");
  }

  @Test
  void signersAndVotesAreKept() {
    String countersign =
        "<userTask id='%s' xmlns:tw='urn:tokenway:bpmn' tw:signers='ann,bob,cy' tw:rule='%s'/>";
    String instance =
        run(
            between("a vote"),
            "<userTask id='a' x:assignee='ann'/>",
            countersign.formatted("vote", 2));
    approvals().addSigner(task("a").getId(), "dan", SignerPosition.BEFORE, null);

    to(between("b vote"), userTasks("b"), countersign.formatted("vote", 2))
        .mapActivity("a", "b")
        .migrate(instance, "Renamed");
    assertThat(task("b").getAssignee()).isEqualTo("dan");
    complete("b");
    assertThat(task("b").getAssignee()).isEqualTo("ann");
    complete("b", "vote");
    to(between("board"), countersign.formatted("board", 2))
        .mapActivity("vote", "board")
        .migrate(instance, "Renamed");

    assertRefused(
        instance,
        "counts votes in another way",
        between("board"),
        countersign.formatted("board", 3));
    finishWith("board");
  }

  @Test
  void aRequestThatIsWithItsRequesterStartsOverInTheTarget() {
    define("main", between("a"), userTasks("a"));
    as("ann", this::start);
    approvals().returnToRequester(task("a").getId(), null);

    to(between("b"), userTasks("b")).migrate(task("main").getProcessInstanceId(), "All new");

    finishWith("main", "b");
  }

  @Test
  void anInstanceDoesNotMigrateItself() {
    var plan = new AtomicReference<MigrationPlan>();
    beans.put(
        "move",
        (JavaDelegate) execution -> plan.get().migrate(execution.getProcessInstanceId(), "Myself"));
    String model =
        between("a move")
            + userTasks("a")
            + "<serviceTask id='move' x:delegateExpression='${move}'/>";
    run(model);
    plan.set(to(model));

    assertThatThrownBy(() -> complete("a")).hasMessageContaining("comes from its own code");
  }
}
