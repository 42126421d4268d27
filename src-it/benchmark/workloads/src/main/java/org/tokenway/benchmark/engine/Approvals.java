package org.tokenway.benchmark.engine;

/** The approval operations to which the peers have nothing near. */
public interface Approvals {
  void withdraw(String completedTaskId);

  void reject(String taskId);

  void addSigner(String taskId, String userId);
}
