package org.tokenway.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flowIf;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Calls.assertRefused;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.StepTarget;
import org.tokenway.api.Task;
import org.tokenway.testing.Calls;

class StepBackTest extends ApprovalTest {
  private void deployBranches() {
    deploy(
        tasksOf("ann bob cid dan"),
        "<parallelGateway id='fork'/><parallelGateway id='join'/>",
        between("ann fork bob join dan"),
        flows("fork cid join"));
  }

  @Test
  void returningIntoOneBranchKeepsTheOtherBranchesWork() {
    deployBranches();
    String instance = start();
    List.of("ann", "bob", "cid").forEach(this::sign);

    approvals().returnTo(taskOf("dan"), "bob", "Check the quote");

    assertThat(holders()).containsExactly("bob");
    sign("bob");
    sign("dan");
    assertThat(hasEnded(instance)).isTrue();
  }

  @Test
  void returningOutOfABranchDropsItsSiblings() {
    deployBranches();
    start();
    List.of("ann", "bob").forEach(this::sign);

    approvals().returnTo(taskOf("cid"), "ann", null);

    List.of("ann", "cid").forEach(this::sign);
    assertThat(holders()).containsExactly("bob");
  }

  @Test
  void theLastActorWithdrawsUntilTheNextOneClaims() {
    deploy(tasksOf("ann bob"), between("ann bob"));
    start();
    String first = sign("ann");
    as("ann", () -> approvals().withdraw(first, "A typo"));
    assertThat(holders()).containsExactly("ann");

    String second = sign("ann");
    tasks().claim(taskOf("bob"), "bob");

    assertThatThrownBy(() -> approvals().withdraw(second, null))
        .hasMessageContaining("somebody else has acted");
  }

  @Test
  void aRequestGoesBackToItsRequesterAndStartsOver() {
    deploy(tasksOf("ann bob"), between("ann bob"));
    as("eve", this::start);
    sign("ann");

    approvals().returnToRequester(taskOf("bob"), "A second quote, please");
    String returned = taskOf("eve");
    as("eve", () -> approvals().resubmit(returned, Map.of("quotes", 2), null));

    assertThat(holders()).containsExactly("ann");
  }

  private List<String> returnTargets(String user) {
    return approvals().getReturnTargets(taskOf(user)).stream()
        .map(StepTarget::getActivityId)
        .toList();
  }

  private List<String> jumpTargets(String user) {
    return approvals().getJumpTargets(taskOf(user)).stream()
        .map(StepTarget::getActivityId)
        .toList();
  }

  @Test
  void aSiblingBranchIsNeitherOfferedNorAccepted() {
    deployBranches();
    start();
    List.of("ann", "bob").forEach(this::sign);

    assertThat(returnTargets("cid")).containsExactly("ann");
    assertThat(jumpTargets("cid")).isEmpty();
    assertRefused(
        InvalidArgumentException.class,
        () -> approvals().returnTo(taskOf("cid"), "bob", null),
        "only to [ann]");
    assertRefused(
        InvalidArgumentException.class,
        () -> approvals().jump(taskOf("cid"), "dan", null, null),
        "same line");
    assertRefused(
        InvalidArgumentException.class,
        () -> approvals().reject(taskOf("cid"), null),
        "somebody else has acted");
  }

  @Test
  void rejectingBehindAJoinReopensEveryBranch() {
    deployBranches();
    String instance = start();
    List.of("ann", "bob", "cid").forEach(this::sign);
    String task = taskOf("dan");

    as("dan", () -> approvals().reject(task, "Unclear"));

    assertThat(tasks().createTaskQuery().list()).allMatch(Task::isReturned);
    assertThat(audit(instance)).endsWith("dan reject: Unclear");
    sign("bob");
    assertThat(holders()).containsExactly("cid");
  }

  @Test
  void branchesThatShareAnEndAreNotOneLine() {
    deploy(
        tasksOf("ann bob cid dan tell"),
        "<parallelGateway id='fork'/><parallelGateway id='join'/>",
        "<exclusiveGateway id='left'/><exclusiveGateway id='right'/>",
        "<endEvent id='refused'><terminateEventDefinition/></endEvent>",
        flowIf("left", "tell", "${false}"),
        flowIf("right", "tell", "${false}"),
        between("ann fork bob left join dan"),
        flows("fork cid right join", "tell refused"));
    start();
    sign("ann");

    assertThat(jumpTargets("bob")).containsExactly("tell");
    approvals().jump(taskOf("bob"), "tell", null, null);
    assertThat(jumpTargets("tell")).isEmpty();
  }

  @Test
  void anAdministratorJumpsOverABlockAndBack() {
    deployBranches();
    String instance = start();

    approvals().jump(taskOf("ann"), "dan", Map.of("urgent", true), "Agreed by phone");

    assertThat(holders()).containsExactly("dan");
    assertThat(jumpTargets("dan")).containsExactly("ann");
    assertThat(variable(instance, "urgent")).isEqualTo(true);
    assertThat(audit(instance)).containsExactly("null jump dan: Agreed by phone");
  }

  @Test
  void inALoopAReturnNeverLeadsPastTheStepItself() {
    deploy(
        tasksOf("ann bob cid"),
        "<exclusiveGateway id='again'/>",
        flowIf("again", "ann", "${true}"),
        between("ann bob cid again"));
    start();
    List.of("ann", "bob", "cid", "ann").forEach(this::sign);

    assertThat(returnTargets("bob")).containsExactly("ann");
    sign("bob");
    assertThat(returnTargets("cid")).containsExactly("bob", "ann");
  }

  @Test
  void theFirstStepCanBeReturnedToAfterTheJournalHasForgottenMostOthers() {
    deploy(
        tasksOf("ann bob cid dan"),
        "<parallelGateway id='fork'/><parallelGateway id='join'/><exclusiveGateway id='again'/>",
        flowIf("again", "bob", "${more}"),
        between("ann fork bob again join dan"),
        flows("fork cid join"));
    start(Map.of("more", true));
    List.of("ann", "cid").forEach(this::sign);
    Collections.nCopies(70, "bob").forEach(this::sign);

    approvals().returnTo(taskOf("bob"), "ann", null);

    complete("ann", Map.of("more", false));
    sign("bob");
    assertThat(holders()).containsExactly("cid");
  }

  @Test
  void onlyAReturnRepeatsAutomaticWork() {
    deploy(
        tasksOf("ann bob"),
        "<serviceTask id='book' x:expression='${booked + 1}' x:resultVariable='booked'/>",
        between("ann book bob"));
    String instance = start(Map.of("booked", 0L));
    String first = sign("ann");

    assertRefused(
        InvalidArgumentException.class, () -> approvals().withdraw(first, null), "automatic");
    assertRefused(
        InvalidArgumentException.class, () -> approvals().reject(taskOf("bob"), null), "automatic");
    approvals().returnTo(taskOf("bob"), "ann", null);
    sign("ann");

    assertThat(variable(instance, "booked")).isEqualTo(2L);
  }

  @Test
  void ofAWithdrawalAndTheNextStepExactlyOneWins() {
    deploy(tasksOf("ann bob cid"), between("ann bob cid"));
    for (int round = 0; round < 20; round++) {
      String instance = start();
      String first = sign("ann");
      String second = taskOf("bob");
      int withdrawing = round % 2;

      List<Throwable> failures =
          Calls.together(
              2,
              thread -> {
                if (thread == withdrawing) {
                  as("ann", () -> approvals().withdraw(first, null));
                } else {
                  as("bob", () -> tasks().complete(second));
                }
              });

      assertThat(failures)
          .singleElement()
          .isInstanceOfAny(ObjectNotFoundException.class, InvalidArgumentException.class);
      assertThat(holders())
          .containsExactly(failures.get(0) instanceof ObjectNotFoundException ? "ann" : "cid");
      runtime().deleteProcessInstance(instance, null);
    }
  }

  @Test
  void aRequestIsWithdrawnUntilSomebodyActsAndCancelledAfterThat() {
    deploy(tasksOf("ann bob"), between("ann bob"));
    String instance = askAs("eve", this::start);
    assertRefused(
        InvalidArgumentException.class,
        () -> approvals().resubmit(taskOf("ann"), null, null),
        "neither returned");

    as("eve", () -> approvals().withdrawRequest(instance, "Wrong dates"));
    as("eve", () -> approvals().resubmit(taskOf("eve"), null, "Mended"));
    as("eve", () -> approvals().withdrawRequest(instance, null));
    List.of("eve", "ann").forEach(this::sign);
    assertRefused(
        InvalidArgumentException.class,
        () -> as("eve", () -> approvals().withdrawRequest(instance, null)),
        "can still be cancelled");
    as("eve", () -> approvals().cancelRequest(instance, "Not needed"));

    assertNothingIsLeft();
    assertThat(audit(instance))
        .containsExactly(
            "eve withdrawRequest: Wrong dates",
            "eve resubmit: Mended",
            "eve withdrawRequest",
            "eve complete",
            "ann complete",
            "eve cancelRequest: Not needed");
  }
}
