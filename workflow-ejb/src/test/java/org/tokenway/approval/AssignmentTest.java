package org.tokenway.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Calls.assertRefused;

import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tokenway.api.HistoricTaskInstance;
import org.tokenway.api.IdentityService;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.SignerPosition;
import org.tokenway.api.TaskAlreadyClaimedException;

/** Who has a task: handing it on, substitutes, and the bar on requesters. */
class AssignmentTest extends ApprovalTest {
  private static final Map<String, Set<String>> GROUPS =
      Map.of(
          "ann",
          Set.of("clerks"),
          "eve",
          Set.of("clerks"),
          "boss",
          Set.of(IdentityService.ADMIN_GROUP));

  private String instance;

  private String startTask(String attributes) {
    configuration.setGroupProvider(user -> GROUPS.getOrDefault(user, Set.of()));
    deployWithSettings(
        "<userTask id='check' " + attributes + "/>", tasksOf("next"), between("check next"));
    instance = askAs("eve", this::start);
    return task("check").getId();
  }

  private void substitute(String absent, String substitute) {
    as(
        absent,
        () ->
            approvals()
                .setSubstitute(
                    absent, substitute, clock.instant(), clock.instant().plus(Duration.ofDays(1))));
  }

  private long inboxOf(String user) {
    return askAs(user, () -> tasks().createTaskQuery().taskCandidateOrAssigned(user).count());
  }

  @Test
  void aTaskChangesHandsAndEachChangeIsRecorded() {
    String task = startTask("x:candidateGroups='clerks'");

    as("ann", () -> tasks().claim(task, "ann"));
    assertRefused(
        TaskAlreadyClaimedException.class,
        () -> as("eve", () -> tasks().claim(task, "eve")),
        "ann");
    as("ann", () -> approvals().release(task, "Busy"));
    as("eve", () -> approvals().reassign(task, " bob ", "His field"));
    as("bob", () -> approvals().delegate(task, "cid", "Look it up"));
    assertRefused(InvalidArgumentException.class, () -> sign("cid"), "must be resolved first");
    as("cid", () -> approvals().resolve(task, Map.of("found", 1), "Here"));
    as("bob", () -> approvals().complete(task, null, "Fine"));

    assertThat(variable(instance, "found")).isEqualTo(1);
    assertThat(audit(instance))
        .containsExactly(
            "ann claim ann",
            "ann release: Busy",
            "eve reassign bob: His field",
            "bob delegate cid: Look it up",
            "cid resolve: Here",
            "bob complete: Fine");
    assertThat(history().createHistoricDetailQuery().operations().list())
        .allMatch(
            line -> line.getTime().equals(clock.instant()) && "check".equals(line.getActivityId()));
  }

  @Test
  void aSubstituteHasTheTaskOnlyBetweenTheDates() {
    String task = startTask("x:assignee='ann'");
    approvals()
        .setSubstitute(
            "ann", " sub ", clock.instant().plusSeconds(60), clock.instant().plusSeconds(120));

    assertThat(inboxOf("sub")).isZero();
    advance("PT1M");
    assertThat(inboxOf("sub")).isOne();
    assertThat(inboxOf("ann")).isOne();
    advance("PT1M");
    assertThat(inboxOf("sub")).isZero();
    assertRefused(NotAllowedException.class, () -> as("sub", () -> tasks().complete(task)));

    substitute("ann", "sub");
    assertThat(approvals().getSubstitute("ann").getFrom()).isEqualTo(clock.instant());
    approvals().removeSubstitute("ann");
    assertThat(inboxOf("sub")).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "x:assignee='ann', false",
    "x:candidateGroups='clerks', false",
    "x:candidateUsers='ann', true"
  })
  void aSubstituteIsRecordedAsActingForTheAbsentUser(String attributes, boolean claims) {
    String task = startTask(attributes);
    substitute("ann", "sub");

    if (claims) {
      as("sub", () -> tasks().claim(task, "sub"));
    }
    as("sub", () -> tasks().complete(task));

    HistoricTaskInstance done =
        askAs("ann", () -> history().createHistoricTaskInstanceQuery().taskId(task).singleResult());
    assertThat(done.getAssignee()).isEqualTo("sub");
    assertThat(done.getOnBehalfOf()).isEqualTo("ann");
    assertThat(audit(instance)).endsWith("sub complete for ann");
    as("ann", () -> approvals().withdraw(task, null));
    assertThat(holders()).containsExactly("ann");
  }

  @Test
  void aSubstitutePassesNothingOnAndIsNoAdministrator() {
    String task = startTask("x:assignee='boss'");
    substitute("boss", "sub");
    substitute("sub", "third");

    assertThat(inboxOf("third")).isZero();
    assertRefused(NotAllowedException.class, () -> as("third", () -> tasks().complete(task)));
    assertRefused(
        NotAllowedException.class,
        () -> as("sub", () -> approvals().jump(task, "next", null, null)));
    assertRefused(
        NotAllowedException.class, () -> as("sub", () -> approvals().removeSubstitute("boss")));
    assertRefused(InvalidArgumentException.class, () -> substitute("sub", "sub"), "another user");
  }

  @Test
  void aBarredRequesterGetsTheTaskByNoRoute() {
    String task = startTask("x:candidateGroups='clerks' tw:excludeRequester='true'");
    substitute("ann", "eve");
    substitute("eve", "sub");

    assertThat(inboxOf("eve")).isZero();
    assertThat(inboxOf("sub")).isZero();
    Stream.<Runnable>of(
            () -> as("eve", () -> tasks().claim(task, "eve")),
            () -> as("eve", () -> tasks().complete(task)),
            () -> as("sub", () -> tasks().complete(task)),
            () -> tasks().claim(task, "eve"),
            () -> as("ann", () -> approvals().reassign(task, "eve ", null)),
            () -> as("ann", () -> approvals().delegate(task, "eve", null)),
            () -> as("ann", () -> approvals().addSigner(task, "eve", SignerPosition.BESIDE, null)))
        .forEach(call -> assertRefused(NotAllowedException.class, call::run));
    tasks().claim(task, "ann");
    assertThat(inboxOf("eve")).isZero();
    assertRefused(TaskAlreadyClaimedException.class, () -> as("eve", () -> tasks().complete(task)));
  }

  @Test
  void theBarHoldsForAnAdministratorAndInACountersign() {
    configuration.setGroupProvider(user -> GROUPS.getOrDefault(user, Set.of()));
    deployDocument(
        "<process id='main' xmlns:tw='urn:tokenway:bpmn' tw:excludeRequester='true'>",
        tasksOf("boss"),
        "<userTask id='board' tw:signers='ann, boss'/>",
        between("boss board"),
        "</process>");
    as("boss", this::start);
    String task = task("boss").getId();

    assertThat(holders()).containsExactly("null");
    assertRefused(
        NotAllowedException.class,
        () -> as("boss", () -> tasks().complete(task)),
        "made the request");
    assertRefused(
        NotAllowedException.class,
        () -> as("boss", () -> approvals().delegate(task, "ann", null)),
        "made the request");
    assertRefused(
        NotAllowedException.class,
        () -> as("boss", () -> approvals().jump(task, "board", null, null)),
        "made the request");
    tasks().complete(task);
    assertThat(holders()).containsExactly("ann");
  }
}
