package org.tokenway.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tokenway.testing.Bpmn.between;

import org.junit.jupiter.api.Test;
import org.tokenway.api.SignerPosition;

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
}
