package org.tokenway.net;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.net.Fpdl.countersign;
import static org.tokenway.net.Fpdl.form;
import static org.tokenway.net.Fpdl.net;
import static org.tokenway.net.Fpdl.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.SignerPosition;
import org.tokenway.api.Signers;
import org.tokenway.api.StepTarget;

/** The approval operations on nets. */
class NetApprovalTest extends NetTest {
  private static Fpdl signedBy(String countersign) {
    return net("START > a > s1 > b > s2 > z > END").activity("b", countersign);
  }

  private void withdraw(String user, String item) {
    as(user, () -> approvals().withdraw(item, "Too soon"));
  }

  private void reject(String user) {
    String item = itemOf(user);
    as(user, () -> approvals().reject(item, "No"));
  }

  private void vote(String user, boolean approve) {
    String item = itemOf(user);
    as(user, () -> approvals().vote(item, approve, null, null));
  }

  @Test
  void returningIntoAParallelBranchKeepsTheOthersWork() {
    String instance =
        run(net("START > a > s1 > b > s2 > z > END", "s1 > c > s2", "s1 > [false] d > s2"));
    sign("a", "b", "c");
    assertThat(approvals().getReturnTargets(item("z")))
        .extracting(StepTarget::getActivityId)
        .containsExactly("main.c", "main.b", "main.a");
    assertThatThrownBy(() -> approvals().returnTo(item("z"), "main.d", null))
        .isInstanceOf(InvalidArgumentException.class);

    approvals().returnTo(item("z"), "main.b", null);
    assertThat(open()).isEqualTo("b@4*");
    assertThat(approvals().getReturnTargets(item("b")))
        .extracting(StepTarget::getActivityId)
        .containsExactly("main.a");
    sign("b", "z");
    assertFinished(instance);
  }

  @Test
  void aStepCanBeWithdrawnUntilTheNextIsClaimed() {
    run(net("START > a > s1 > b > END"));
    withdraw("a", sign("a"));
    assertThat(open()).isEqualTo("a@3*");
    String again = sign("a");
    tasks().claim(item("b"), "b");
    assertThatThrownBy(() -> withdraw("a", again)).hasMessageContaining("somebody else has acted");
  }

  @Test
  void ofAWithdrawalAndTheNextCompletionExactlyOneWins() throws Exception {
    deployNet(net("START > a > s1 > b > s2 > c > END"));
    ExecutorService threads = Executors.newFixedThreadPool(2);
    try {
      for (int round = 0; round < 10; round++) {
        String instance = start();
        String first = sign("a");
        String second = item("b");
        var together = new CyclicBarrier(2);
        Function<Runnable, Callable<Boolean>> racing =
            action ->
                () -> {
                  together.await();
                  try {
                    action.run();
                    return true;
                  } catch (InvalidArgumentException | ObjectNotFoundException lost) {
                    return false;
                  }
                };
        List<Future<Boolean>> won =
            threads.invokeAll(
                List.of(
                    racing.apply(() -> withdraw("a", first)),
                    racing.apply(() -> tasks().complete(second))));
        assertThat(won.get(0).get()).isNotEqualTo(won.get(1).get());
        assertThat(open()).isEqualTo(won.get(0).get() ? "a@3*" : "c@3");
        runtime().deleteProcessInstance(instance, "Next round");
      }
    } finally {
      threads.shutdownNow();
    }
  }

  @ParameterizedTest
  @CsvSource({"BEFORE, cy ann, 1", "AFTER, ann cy, 1", "BESIDE, cy ann, 2"})
  void anAddedSignerSignsInTheStatedOrder(SignerPosition position, String order, int seats) {
    run(net("START > ann > s1 > z > END"));
    String item = item("ann");
    as("ann", () -> approvals().addSigner(item, "cy", position, null));
    for (String user : order.split(" ", -1)) {
      assertThat(approvals().getSigners(itemOf(user)).getSeats()).isEqualTo(seats);
      assertThat(open()).doesNotContain("z");
      sign(user);
    }
    assertThat(open()).isEqualTo("z@2");
  }

  @Test
  void removingTheLastOpenSignerEndsACountersign() {
    run(signedBy(countersign("ann,bob,cy", "sequential=true")));
    sign("a", "ann");
    approvals().removeSigner(itemOf("bob"), "cy", null);
    assertThat(approvals().getSigners(itemOf("bob")))
        .extracting(Signers::getSeats, Signers::getApprovals)
        .containsExactly(2, 1);
    sign("bob");
    assertThat(open()).isEqualTo("z@3");
  }

  @ParameterizedTest
  @CsvSource({
    "all, , + + +, true",
    "all, , + -, false",
    "any, , - +, true",
    "any, , - - -, false",
    "2, , + - +, true",
    "60%, , - -, false",
    "any, bob, - -, false",
    "2, true, -, false"
  })
  void votesDecideByTheRuleAndCancelThoseStillOpen(
      String rule, String veto, String votes, boolean approved) {
    run(
        net("START > b > s1 > [ok] yes > END", "s1 > [DEFAULT] no > END")
            .activity(
                "b",
                countersign(
                    "ann,bob,cy",
                    "rule=" + rule,
                    "veto=" + requireNonNullElse(veto, ""),
                    "outcomeVariable=ok")));
    String[] cast = votes.split(" ", -1);
    for (int index = 0; index < cast.length; index++) {
      vote(List.of("ann", "bob", "cy").get(index), cast[index].equals("+"));
    }
    assertThat(open()).isEqualTo(approved ? "yes@2" : "no@2");
    assertThat(history().createHistoricTaskInstanceQuery().taskDefinitionKey("main.b.t").list())
        .hasSize(3)
        .filteredOn(item -> item.getDeleteReason() == null)
        .hasSize(cast.length);
  }

  @Test
  void aRefusalWithNowhereToGoCancelsTheInstance() {
    String instance = run(signedBy(countersign("ann,bob", "rule=all")));
    sign("a");
    vote("bob", false);
    assertThat(trace(instance)).contains("main.b!").doesNotContain("main.z");
    assertNothingIsLeft();
  }

  @Test
  void aReturnFromACountersignCancelsItsVotesAndAllSignAgain() {
    run(signedBy(countersign("ann,bob,cy", "rule=2")));
    sign("a", "ann");
    approvals().returnTo(itemOf("bob"), "main.a", null);
    assertThat(open()).isEqualTo("a@3*");
    sign("a", "bob");
    assertThat(open()).isEqualTo("b@4 b@4");
  }

  @Test
  void aCountersignThatWasDecidedEarlyIsDoneAgainByAllItsSigners() {
    run(signedBy(countersign("ann,bob,cy", "rule=60%")));
    sign("a", "ann", "bob");
    reject("z");
    assertThat(approvals().getSigners(itemOf("ann")))
        .extracting(Signers::getSeats, Signers::getRequiredApprovals)
        .containsExactly(3, 2);
  }

  @Test
  void aCopiedUserReadsButCannotActAndDelaysNothing() {
    String instance = run(net("START > a > END"));
    String item = item("a");
    as("a", () -> approvals().copyTo(item, List.of("cy"), null));
    as("cy", () -> assertThat(history().createHistoricProcessInstanceQuery().count()).isOne());
    as("eve", () -> assertThat(history().createHistoricProcessInstanceQuery().count()).isZero());
    assertThatThrownBy(() -> as("cy", () -> tasks().complete(item)))
        .isInstanceOf(NotAllowedException.class);
    sign("a");
    assertFinished(instance);
  }

  @Test
  void aRequesterMayBeKeptFromSigning() {
    deployNet(
        net("START > b > END")
            .activity("b", countersign("ann,bob"))
            .with("", settings("excludeRequester=true")));
    as("ann", this::start);
    assertThat(item("b")).isEqualTo(itemOf("bob"));
  }

  @Test
  void aRequestThatStartsOverSkipsNothing() {
    deployNet(
        net("START > a > s1 > b > END")
            .activity("a", form("t", "a", "", "LoopStrategy='SKIP'", "")));
    as("ann", this::start);
    sign("a");
    approvals().returnToRequester(item("b"), null);
    sign("ann");
    assertThat(open()).startsWith("a@");
  }

  @Test
  void aDefaultFromTheStartNodeHasAnOriginAndNothingToRejectTo() {
    var origins = new ArrayList<String>();
    configuration.addNodeListener(event -> origins.add(event.token().fromActivityId()));
    run(net("START > [DEFAULT] a > END"));
    assertThat(origins).containsOnly("FROM_START_NODE");
    assertThatThrownBy(() -> reject("a"))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("none to go back to");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void goingBackRetractsDeadTokensSoThatAnotherBranchCanBeChosen(boolean byWithdrawal) {
    String instance =
        run(net("START > a > s1 > [x == 1] b > s2 > z > END", "s1 > [x == 2] c > s2"));
    String first = sign("a", Map.of("x", 1));
    if (byWithdrawal) {
      withdraw("a", first);
    } else {
      reject("b");
    }
    sign("a", Map.of("x", 2));
    assertThat(open()).isEqualTo("c@4");
    sign("c", "z");
    assertFinished(instance);
  }

  @Test
  void theSameTaskInAnotherInstanceDoesNotHinderAWithdrawal() {
    run(net("START > a > s1 > b > END"));
    String first = sign("a");
    start();
    tasks().claim(item("a"), "a");
    withdraw("a", first);
    assertThat(open()).isEqualTo("a@1* a@3*");
  }

  @Test
  void rejectingAfterAWithdrawalGoesBackAndPassesOverAnEmptyActivity() {
    run(net("START > a > s1 > empty > s2 > b > s3 > c > END").activity("empty"));
    withdraw("b", sign("a", "b"));
    reject("b");
    assertThat(open()).isEqualTo("a@6*");
  }

  @Test
  void parallelBranchesAtTheSameStepAreNotConfused() {
    run(net("START > a > s1 > b > END", "START > c > s2 > d > END"));
    String first = sign("a");
    sign("c");
    withdraw("a", first);
    assertThat(open()).isEqualTo("a@3* d@2");
    reject("d");
    assertThat(open()).isEqualTo("a@3* c@3*");
  }

  @Test
  void aFinishedItemIsNotReassignedAndACancelledOneNotWithdrawn() {
    run(net("START > a > s1 > b > END").anyOf("a", form("x", "ann"), form("y", "bob")));
    String cancelled = itemOf("bob");
    String finished = sign("ann");
    assertThatThrownBy(() -> approvals().reassign(finished, "cy", null))
        .isInstanceOf(ProcessEngineException.class);
    assertThatThrownBy(() -> approvals().withdraw(cancelled, null))
        .hasMessageContaining("it was not completed");
    assertThat(open()).isEqualTo("b@2");
  }

  @Test
  void aJumpAcrossLinesPadsTheJoinUnlessOpenWorkIsInTheWay() {
    String instance = run(net("START > a > s1 > b > s2 > z > END", "s1 > c > s2"));
    assertThatThrownBy(() -> approvals().jump(item("a"), "main.c", null, null))
        .hasMessageContaining("same line");
    sign("a");
    assertThatThrownBy(() -> approvals().jumpAcrossLines(item("b"), "main.z", null, null))
        .hasMessageContaining("other work that is open");
    approvals().returnTo(item("b"), "main.a", null);
    approvals().jumpAcrossLines(item("a"), "main.c", null, null);
    assertThat(open()).isEqualTo("c@4");
    sign("c", "z");
    assertFinished(instance);
  }

  @Test
  void anAddedSignerCannotRedoAStepInPlaceOfItsActor() {
    run(net("START > a > s1 > b > END"));
    String item = item("a");
    as("a", () -> approvals().addSigner(item, "cy", SignerPosition.AFTER, null));
    sign("a", "cy");
    reject("b");
    assertThat(task("main.a.t").getCandidateUsers()).containsExactly("a");
  }
}
