package org.tokenway.example;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.tokenway.api.ApprovalService;
import org.tokenway.api.DelegateExecution;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.Task;
import org.tokenway.api.TaskService;

/** Reminds whoever has a request that it is waiting, and moves it up their inbox. */
@Named
@ApplicationScoped
public class RemindApprover implements JavaDelegate {
  private static final int URGENT = 80;

  @Inject private TaskService tasks;
  @Inject private ApprovalService approvals;

  @Override
  public void execute(DelegateExecution execution) {
    for (Task task :
        tasks.createTaskQuery().processInstanceId(execution.getProcessInstanceId()).list()) {
      tasks.setPriority(task.getId(), URGENT);
      approvals.remind(task.getId());
    }
  }
}
