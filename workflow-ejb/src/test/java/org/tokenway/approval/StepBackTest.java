package org.tokenway.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flows;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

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
}
