package org.tokenway.web.work;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import java.util.HashSet;
import java.util.List;
import org.tokenway.api.FormService;
import org.tokenway.api.HistoricProcessInstance;
import org.tokenway.api.HistoryService;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.TaskInfo;
import org.tokenway.api.TaskService;
import org.tokenway.web.frame.InstanceRow;
import org.tokenway.web.frame.People;
import org.tokenway.web.frame.Processes;

/** Collects what is known of a request. */
@RequestScoped
class Dossiers {
  @Inject private HistoryService history;
  @Inject private TaskService tasks;
  @Inject private FormService formService;
  @Inject private Forms forms;
  @Inject private Timeline timeline;
  @Inject private People people;
  @Inject private Processes processes;

  /** A task of a called process belongs to the request that called it. */
  Dossier ofTask(TaskInfo task) {
    var ids = new HashSet<>(List.of(task.getRootProcessInstanceId(), task.getProcessInstanceId()));
    List<HistoricProcessInstance> instances =
        history.createHistoricProcessInstanceQuery().processInstanceIds(ids).list();
    if (instances.isEmpty()) {
      throw new ObjectNotFoundException("The request is out of sight");
    }
    return of(instances, task.getProcessInstanceId());
  }

  /** Describes the first of the instances, with what has happened in them all. */
  Dossier of(List<HistoricProcessInstance> instances, String diagramId) {
    HistoricProcessInstance request = instances.get(0);
    return new Dossier(
        InstanceRow.of(request, processes, people),
        forms.of(() -> formService.getRequestFormData(request.getId()), false),
        timeline.of(instances),
        instances.stream()
            .flatMap(each -> tasks.getProcessInstanceAttachments(each.getId()).stream())
            .toList(),
        diagramId);
  }
}
