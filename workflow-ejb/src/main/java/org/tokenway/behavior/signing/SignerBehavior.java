package org.tokenway.behavior.signing;

import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Step;

/** One signer's task, inside a step. */
public record SignerBehavior(TaskTemplate template) implements ActivityBehavior {
  @Override
  public Step enter(Execution turn) {
    Signer signer = Signer.recall(turn, Panel.QUEUE).get(0);
    turn.writeLocal(VoteRule.VOTE, null);
    return template.offer(
        task -> {
          if (signer.offered()) {
            task.addCandidateUser(signer.user());
          } else {
            task.setAssignee(signer.user());
          }
        });
  }
}
