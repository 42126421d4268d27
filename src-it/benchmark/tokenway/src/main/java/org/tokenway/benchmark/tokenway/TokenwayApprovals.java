package org.tokenway.benchmark.tokenway;

import org.tokenway.api.ApprovalService;
import org.tokenway.api.SignerPosition;
import org.tokenway.benchmark.engine.Approvals;

/** The approval operations that only Tokenway has. */
record TokenwayApprovals(ApprovalService approvals) implements Approvals {
  @Override
  public void withdraw(String completedTaskId) {
    approvals.withdraw(completedTaskId, null);
  }

  @Override
  public void reject(String taskId) {
    approvals.reject(taskId, null);
  }

  @Override
  public void addSigner(String taskId, String userId) {
    approvals.addSigner(taskId, userId, SignerPosition.BESIDE, null);
  }
}
