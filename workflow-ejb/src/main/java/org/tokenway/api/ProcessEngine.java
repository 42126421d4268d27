package org.tokenway.api;

/** A workflow engine and the way to its services. Thread-safe, as every service is. */
public interface ProcessEngine extends AutoCloseable {
  /** The name of the engine that a plain {@code @Inject} gives. */
  String DEFAULT_NAME = "default";

  String getName();

  RepositoryService getRepositoryService();

  RuntimeService getRuntimeService();

  TaskService getTaskService();

  ApprovalService getApprovalService();

  OperatorService getOperatorService();

  HistoryService getHistoryService();

  ManagementService getManagementService();

  IdentityService getIdentityService();

  FormService getFormService();

  /** Releases the engine's threads and connections. Later calls on it are refused. */
  @Override
  void close();
}
