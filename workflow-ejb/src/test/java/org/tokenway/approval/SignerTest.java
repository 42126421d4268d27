package org.tokenway.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Calls.assertRefused;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.SignerPosition;
import org.tokenway.api.Signers;

class SignerTest extends ApprovalTest {
  @Test
  void signersSignBeforeBesideAndAfter() {
    deploy(tasksOf("ann next"), between("ann next"));
    start();
    approvals().addSigner(taskOf("ann"), "after", SignerPosition.AFTER, null);
    approvals().addSigner(taskOf("ann"), "beside", SignerPosition.BESIDE, null);
    approvals().addSigner(taskOf("ann"), "before", SignerPosition.BEFORE, null);

    assertThat(holders()).containsExactly("before", "beside");
    sign("before");
    assertThat(holders()).containsExactly("ann", "beside");
    sign("ann");
    sign("beside");
    assertThat(holders()).containsExactly("after");
    sign("after");
    assertThat(holders()).containsExactly("next");
  }

  @Test
  void aVetoCancelsTheOpenVotesAndNeverMovesTheRequestOn() {
    deployWithSettings(
        "<userTask id='board' tw:signers='ann, bob, cid' tw:rule='2' tw:veto='bob'/>",
        tasksOf("next"),
        between("board next"));
    String instance = start();
    sign("ann");

    approvals().vote(taskOf("bob"), false, null, "Too dear");

    assertThat(holders()).isEmpty();
    assertThat(
            history()
                .createHistoricProcessInstanceQuery()
                .processInstanceId(instance)
                .singleResult()
                .getDeleteReason())
        .isEqualTo("Rejected at 'board'");
  }

  private void deployBoard(String settings, String... more) {
    deployWithSettings(
        "<userTask id='board' tw:signers='ann, bob, cid' " + settings + "/>",
        tasksOf("first next"),
        between("first board next"),
        String.join("", more));
  }

  private String startBoard() {
    String instance = start();
    sign("first");
    return instance;
  }

  private String startRepeated(boolean sequential, String condition) {
    deploy(
        """
        <userTask id='board' x:assignee='${signer}'>
          <multiInstanceLoopCharacteristics isSequential='%s' x:collection='signers' x:elementVariable='signer'>
            <completionCondition>${%s}</completionCondition>
          </multiInstanceLoopCharacteristics>
        </userTask>"""
            .formatted(sequential, condition),
        tasksOf("next"),
        between("board next"));
    return start(Map.of("signers", List.of("ann", "bob", "cid")));
  }

  private void add(String by, String user, SignerPosition position) {
    String task = taskOf(by);
    as(by, () -> approvals().addSigner(task, user, position, null));
  }

  /**
   * Returns how many instances there are, are active and have completed, as a user's task sees it.
   */
  private List<?> counts(String user) {
    return Stream.of("nrOfInstances", "nrOfActiveInstances", "nrOfCompletedInstances")
        .map(name -> tasks().getVariable(taskOf(user), name))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "all, false, +++, true",
    "all, false, +-, false",
    "any, false, --+, true",
    "ANY, true, ---, false",
    "2, false, +-+, true",
    "2, true, --, false",
    "2, true, ++, true",
    "60 %, false, -++, true",
    "67%, false, +-, false",
    "33%, true, +, true"
  })
  void theLastNeededVoteDecidesAndEachIsKept(
      String rule, boolean sequential, String votes, boolean outcome) {
    deployBoard(
        "tw:rule='%s' tw:sequential='%s' tw:outcomeVariable='ok'".formatted(rule, sequential));
    String instance = startBoard();

    for (int turn = 0; turn < votes.length(); turn++) {
      assertThat(holders()).hasSize(sequential ? 1 : 3 - turn);
      String task = taskOf(List.of("ann", "bob", "cid").get(turn));
      approvals().vote(task, votes.charAt(turn) == '+', null, null);
      assertThat(
              history()
                  .createHistoricVariableInstanceQuery()
                  .taskId(task)
                  .singleResult()
                  .getValue())
          .isEqualTo(votes.charAt(turn) == '+');
    }

    assertThat(holders()).containsExactly("next");
    assertThat(variable(instance, "ok")).isEqualTo(outcome);
  }

  @Test
  void aRefusalIsAnErrorThatTheModelCanCatch() {
    deployBoard(
        "",
        tasksOf("rework"),
        flows("refused rework"),
        "<boundaryEvent id='refused' attachedToRef='board'><errorEventDefinition errorRef='REJECTED'/></boundaryEvent>");
    startBoard();

    tasks().complete(taskOf("bob"), Map.of("approved", false));

    assertThat(holders()).containsExactly("rework");
  }

  @ParameterizedTest
  @ValueSource(strings = {"all", "any", "2"})
  void aReturnCancelsTheOpenVotesAndTheCountBeginsAnew(String rule) {
    deployBoard("tw:outcomeVariable='ok' tw:rule='" + rule + "'");
    String instance = startBoard();
    approvals().vote(taskOf("ann"), !rule.equals("any"), null, null);

    approvals().returnTo(taskOf("bob"), "first", null);

    assertThat(holders()).containsExactly("first");
    assertThat(variable(instance, "ok")).isNull();
    sign("first");
    assertThat(holders()).containsExactly("ann", "bob", "cid");
    assertThat(approvals().getSigners(taskOf("ann")).getSigned()).isEmpty();
  }

  @Test
  void aSubstituteCastsTheAbsentSignersVeto() {
    deployBoard("tw:rule='any' tw:veto='bob' tw:outcomeVariable='ok'");
    String instance = startBoard();
    approvals().setSubstitute("bob", "sub", clock.instant(), clock.instant().plusSeconds(1));
    String task = taskOf("bob");

    as("sub", () -> approvals().vote(task, false, null, "No"));

    assertThat(variable(instance, "ok")).isEqualTo(false);
    assertThat(audit(instance)).endsWith("sub vote false for bob: No");
  }

  @Test
  void nobodyGetsTwoVotes() {
    deployBoard("");
    startBoard();
    sign("ann");
    String task = taskOf("bob");
    String lent = taskOf("cid");
    approvals().delegate(lent, "dan", null);
    tasks().addCandidateUser(task, "ann");
    approvals().release(task, null);

    Stream.<Runnable>of(
            () -> approvals().reassign(task, " ann ", null),
            () -> approvals().addSigner(task, "cid", SignerPosition.BESIDE, null),
            () -> as("ann", () -> tasks().claim(task, "ann")),
            () -> as("ann", () -> tasks().complete(task)))
        .forEach(
            call -> assertRefused(InvalidArgumentException.class, call::run, "already a signer"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aCountersignTakesAndLosesSigners(boolean sequential) {
    deployBoard("tw:sequential='" + sequential + "'");
    startBoard();
    add("ann", "after", SignerPosition.AFTER);
    add("ann", "beside", SignerPosition.BESIDE);
    add("ann", "before", SignerPosition.BEFORE);
    approvals().removeSigner(taskOf("before"), "bob", null);

    Signers signers = approvals().getSigners(taskOf("before"));
    assertThat(signers.getSeats()).isEqualTo(3);
    assertThat(signers.getWaiting())
        .isEqualTo(sequential ? List.of("ann", "after", "cid") : List.of("ann", "after"));
    List.of("before", "ann", "after", "beside").forEach(this::sign);
    signers = approvals().getSigners(taskOf("cid"));
    assertThat(signers.getSigned()).containsExactly("before", "ann", "after", "beside");
    assertThat(signers.getApprovals()).isEqualTo(2);
    sign("cid");
    assertThat(holders()).containsExactly("next");
  }

  @Test
  void removingTheRestOfASeatKeepsTheVoteOfWhoeverHasSigned() {
    deployBoard("tw:rule='2'");
    startBoard();
    add("ann", "after", SignerPosition.AFTER);
    List.of("ann", "bob").forEach(this::sign);
    String task = taskOf("after");

    as("ann", () -> approvals().removeSigner(task, "after", null));

    assertThat(holders()).containsExactly("next");
  }

  @Test
  void aPlainTaskKeepsOneSignerAndEverySignersNo() {
    deploy(tasksOf("ann next"), between("ann next"));
    String instance = start();
    assertRefused(
        InvalidArgumentException.class,
        () -> approvals().removeSigner(taskOf("ann"), "ann", null),
        "too few");
    add("ann", "bob", SignerPosition.BEFORE);
    approvals().removeSigner(taskOf("bob"), "bob", null);
    add("ann", "cid", SignerPosition.BEFORE);

    tasks().complete(taskOf("cid"), Map.of("approved", false));
    tasks().complete(taskOf("ann"), Map.of("approved", true));

    assertThat(holders()).containsExactly("next");
    assertThat(variable(instance, "approved")).isEqualTo(false);
  }

  @Test
  void aParallelMultiInstanceTaskCountsItsSigners() {
    startRepeated(false, "nrOfCompletedInstances == nrOfInstances");
    add("ann", "dan", SignerPosition.BESIDE);
    assertThat(counts("dan")).isEqualTo(List.of(4, 4, 0));
    assertThat(tasks().getVariable(taskOf("dan"), "signer")).isEqualTo("dan");
    assertRefused(
        InvalidArgumentException.class,
        () -> add("ann", "bob", SignerPosition.BESIDE),
        "already a signer");

    add("bob", "eve", SignerPosition.BEFORE);
    approvals().removeSigner(taskOf("ann"), "cid", null);
    List.of("ann", "eve", "bob").forEach(this::sign);
    assertThat(counts("dan")).isEqualTo(List.of(3, 1, 2));
    assertThat(approvals().getSigners(taskOf("dan")).getSeats()).isEqualTo(3);

    String task = taskOf("dan");
    as("ann", () -> approvals().removeSigner(task, "dan", null));
    assertThat(holders()).containsExactly("next");
  }

  @Test
  void aSequentialMultiInstanceTaskCountsItsSigners() {
    startRepeated(true, "false");
    add("ann", "dan", SignerPosition.BESIDE);
    add("ann", "eve", SignerPosition.AFTER);
    assertThat(counts("dan")).isEqualTo(List.of(4, 2, 0));
    assertThat(approvals().getSigners(taskOf("dan")).getWaiting())
        .containsExactly("eve", "bob", "cid");

    approvals().removeSigner(taskOf("ann"), "bob", null);
    List.of("ann", "eve").forEach(this::sign);
    assertThat(holders()).containsExactly("dan");
    approvals().removeSigner(taskOf("dan"), "dan", null);

    assertThat(counts("cid")).isEqualTo(List.of(2, 1, 1));
    sign("cid");
    assertThat(holders()).containsExactly("next");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      <userTask id='a' tw:signer='ann'/>                      | Did you mean 'signers'?
      <userTask id='a' tw:rule='any'/>                        | no signers
      <userTask id='a' tw:signers='ann' tw:rule='most'/>      | not 'most'
      <userTask id='a' tw:signers='ann' x:assignee='bob'/>    | not to an assignee
      <userTask id='a' tw:excludeRequester='yes'/>            | true or false
      <userTask id='a' tw:excludeRequester=' '/>              | excludeRequester is empty
      <userTask id='a' tw:workingTime='true' x:dueDate='P1M'/> | not in months
      <userTask id='a'><extensionElements><tw:vetos/></extensionElements></userTask> | Did you mean 'veto'?
      <task id='a' tw:signers='ann'/>                         | no setting 'signers'
      <subProcess id='a'><userTask id='b' tw:vet='ann'/></subProcess> | no setting 'vet'
      <intermediateCatchEvent id='a'><timerEventDefinition tw:workingTime='true'><timeDuration>P1D</timeDuration></timerEventDefinition></intermediateCatchEvent> | no setting 'workingTime'
      """)
  void aBadSettingIsRefusedAtDeployment(String element, String message) {
    assertRefused(
        InvalidModelException.class, () -> deployWithSettings(element, between("a")), message);
  }
}
