package org.tokenway.bpmn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.tokenway.bpmn.Xml.after;
import static org.tokenway.bpmn.Xml.boundary;
import static org.tokenway.bpmn.Xml.call;
import static org.tokenway.bpmn.Xml.catching;
import static org.tokenway.bpmn.Xml.element;
import static org.tokenway.bpmn.Xml.extensions;
import static org.tokenway.bpmn.Xml.handler;
import static org.tokenway.bpmn.Xml.message;
import static org.tokenway.bpmn.Xml.parallel;
import static org.tokenway.bpmn.Xml.service;
import static org.tokenway.bpmn.Xml.subProcess;
import static org.tokenway.bpmn.Xml.times;
import static org.tokenway.bpmn.Xml.when;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.userTasks;
import static org.tokenway.testing.Calls.assertRefused;

import java.io.OutputStream;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tokenway.api.ApprovalService;
import org.tokenway.api.HistoricDetail;
import org.tokenway.api.IdentityService;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.StepTarget;
import org.tokenway.api.SuspendedException;
import org.tokenway.api.Task;

/** What an operator changes in a running instance. */
class MendingTest extends Scenario {
  @Test
  void aMovedTaskIsCancelledAndTheTrailSaysWhoAndWhy() {
    configuration.setGroupProvider(user -> Set.of(IdentityService.ADMIN_GROUP));
    String instance = run(between("a b c"), "<userTask id='b' name='Review'/>", userTasks("a c"));
    String first = task("a").getId();
    complete("a");
    String stuck = task("b").getId();
    assertThat(targets(stuck)).containsExactly("b", "c", "a", "end");

    as("olga", () -> operator().moveToken(stuck, "c", "Reviewed on paper"));

    assertThat(trace(instance)).containsExactly("start", "a", "b!", "c");
    assertThat(
            history()
                .createHistoricTaskInstanceQuery()
                .taskId(stuck)
                .singleResult()
                .getDeleteReason())
        .isEqualTo("Moved");
    assertThat(history().createHistoricDetailQuery().userId("olga").operations().list())
        .extracting(
            HistoricDetail::getName,
            HistoricDetail::getActivityName,
            HistoricDetail::getValue,
            HistoricDetail::getReason)
        .containsExactly(tuple("moveToken", "Review", "c", "Reviewed on paper"));
    ApprovalService approvals = engine().getApprovalService();
    assertThat(approvals.canWithdraw(first)).isFalse();
    assertThat(approvals.getReturnTargets(task("c").getId()))
        .extracting(StepTarget::getActivityId)
        .containsExactly("a");
    assertRefused(
        ObjectNotFoundException.class, () -> operator().moveToken(stuck, "c", "Twice"), stuck);
    finishWith("c");
  }

  @Test
  void aTokenLeavesEveryKindOfWait() {
    define("child", between("inner"), userTasks("inner"));
    String instance =
        run(
            between("pause letter order after call sub each race first z"),
            catching("pause", after("PT1H")),
            catching("letter", message("m")),
            service("order x:async='true'", "${missing.call()}"),
            element("task", "after x:asyncAfter='true'"),
            call("call", "child"),
            subProcess("sub", userTasks("deep")),
            element("userTask", "each", times(3, false)),
            element("eventBasedGateway", "race"),
            catching("first", message("n")),
            catching("second", after("PT1H")),
            flows("race second z"),
            userTasks("z"));

    move("pause", "letter");
    move("letter", "order");
    assertThat(runJobs()).isNotEmpty();
    management().setJobRetries(executionAt("order"), 0);
    move("order", "after");
    move("after", "call");
    assertThat(targets(task("inner").getId())).containsExactly("inner", "end");
    move("call", "sub");
    move("sub", "each");
    complete("each");
    operator().moveToken(task("each").getId(), "race", "Enough have signed");
    move("second", "first");
    assertTasks();
    move("first", "end");

    assertThat(trace(instance))
        .containsExactly(
            "start", "pause!", "letter!", "after", "call!", "sub!", "deep!", "each", "each!",
            "each!", "race!", "first!", "end");
    assertNothingIsLeft();
  }

  @Test
  void aTokenStaysOnItsLine() {
    run(
        between("a fork b c join e"),
        flows("fork d join"),
        parallel("fork", "join"),
        userTasks("a b c d e"));
    assertThat(targets(task("a").getId())).containsExactly("a", "fork", "e", "end");
    move("a", "fork");

    assertThat(targets(task("b").getId())).containsExactly("b", "c");
    assertRefused(InvalidArgumentException.class, () -> move("b", "e"), "on its line");
    move("b", "c");
    move("d", "d");
    finishWith("c", "d", "e");
  }

  @Test
  void aRequestThatIsBackWithItsRequesterCanBeMovedOn() {
    define("main", between("a b"), userTasks("a b"));
    as("eve", this::start);
    engine().getApprovalService().returnToRequester(task("a").getId(), null);

    assertThat(targets(task("main").getId())).containsExactly("a", "b", "end");
    move("main", "b");
    finishWith("b");
  }

  @Test
  void whatIsNoTokenInAFlowHasNoTargets() {
    String instance =
        run(
            between("free"),
            element("adHocSubProcess", "free", userTasks("maybe")),
            boundary("remind", "free", false, after("PT1H")),
            flows("remind end"),
            handler("beside", false, message("m"), "note", userTasks("note")));
    runtime().executeActivityInAdhocSubProcess(executionAt("free"), "maybe");
    send("m");

    for (String id :
        List.of(instance, executionAt("maybe"), executionAt("remind"), executionAt("beside"))) {
      assertThat(targets(id)).isEmpty();
      assertRefused(
          InvalidArgumentException.class, () -> operator().moveToken(id, "end", "Try"), "no token");
    }
    assertThat(targets(executionAt("free"))).containsExactly("free", "end");
  }

  @Test
  void aSuspendedInstanceIsMendedAndMovesOnlyWhenResumed() {
    define(
        "child", between("enough inner"), catching("enough", when("${n > 1}")), userTasks("inner"));
    String instance =
        run(
            Map.of("n", 0, "typo", 1),
            between("ready a"),
            catching("ready", when("${n > 1}")),
            call("call", "child", extensions("<x:in source='n' target='n'/>")),
            flows("start call"),
            userTasks("a"));
    operator().suspend(instance, "Wrong sum");

    operator().setVariable(instance, "n", 2, "As on the invoice");
    operator().setVariable(executionAt("enough"), "n", 3, "Here too");
    operator().removeVariable(instance, "typo", "Unused");
    assertTasks();
    assertThat(targets(executionAt("ready"))).isEmpty();
    assertRefused(SuspendedException.class, () -> move("ready", "a"), "suspended");
    operator().resume(instance, "Mended");

    assertTasks("a", "inner");
    assertThat(runtime().getVariables(instance)).isEqualTo(Map.of("n", 2));
    assertRefused(
        ObjectNotFoundException.class,
        () -> operator().removeVariable(instance, "typo", "Again"),
        "typo");
    operator().cancel(instance, "Not needed");
    assertThat(
            history().createHistoricDetailQuery().processInstanceId(instance).operations().list())
        .extracting(HistoricDetail::getName, HistoricDetail::getValue, HistoricDetail::getReason)
        .containsExactly(
            tuple("suspend", null, "Wrong sum"),
            tuple("setVariable", "n", "As on the invoice"),
            tuple("removeVariable", "typo", "Unused"),
            tuple("activate", null, "Mended"),
            tuple("deleteProcessInstance", null, "Not needed"));
    assertNothingIsLeft();
  }

  @Test
  void aChangeNeedsAReasonAndAnAdministrator() {
    define("main", between("a"), "<userTask id='a' x:assignee='ann'/>");
    String instance = start(Map.of("n", 1));
    Task task = task("a");
    String definition = task.getProcessDefinitionId();
    List<Consumer<String>> changes =
        List.of(
            reason -> operator().setVariable(instance, "n", 2, reason),
            reason -> operator().removeVariable(instance, "n", reason),
            reason -> operator().moveToken(task.getId(), "end", reason),
            reason -> operator().suspend(instance, reason),
            reason -> operator().resume(instance, reason),
            reason -> operator().cancel(instance, reason));
    List<Consumer<String>> questions =
        List.of(
            none -> operator().getMoveTargets(task.getId()),
            none -> operator().countRunningInstances(List.of(definition)),
            none -> operator().getActivityStatistics(definition),
            none -> operator().getAnnotatedDiagram(definition, Map.of()),
            none ->
                operator()
                    .writeAuditTrail(
                        null,
                        Instant.MIN,
                        Instant.MAX,
                        ZoneOffset.UTC,
                        OutputStream.nullOutputStream()));

    for (String blank : Arrays.asList(null, "", " \n", "\u00A0\u3000")) {
      changes.forEach(
          change ->
              assertRefused(InvalidArgumentException.class, () -> change.accept(blank), "reason"));
    }
    identity().setAuthenticatedUserId("ann");
    Stream.concat(changes.stream(), questions.stream())
        .forEach(
            call ->
                assertRefused(
                    NotAllowedException.class, () -> call.accept("Mine"), "tokenway-admin"));

    assertThat(history().createHistoricDetailQuery().operations().list()).isEmpty();
    assertTasks("a");
  }

  private void move(String from, String to) {
    operator().moveToken(executionAt(from), to, "Stuck");
  }

  private List<String> targets(String executionId) {
    return operator().getMoveTargets(executionId).stream().map(StepTarget::getActivityId).toList();
  }
}
