package org.tokenway.web;

import jakarta.faces.context.FacesContext;
import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.servlet.http.HttpServletResponse;
import java.io.Serializable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.primefaces.model.LazyDataModel;
import org.tokenway.api.HistoricActivityInstance;
import org.tokenway.api.HistoricActivityInstanceQuery;
import org.tokenway.api.HistoricProcessInstance;
import org.tokenway.api.HistoryService;

/** One instance and the steps it has taken. */
@Named("tokenwayInstance")
@ViewScoped
public class InstancePage implements Serializable {
  private static final long serialVersionUID = 1L;

  @Inject private HistoryService history;
  @Inject private ProcessNames processes;

  private final LazyDataModel<Step> steps = new Paged<>(this::activities, Step::of);
  private String id = "";
  private @Nullable InstanceRow instance;

  /** One run of an activity, event or gateway. */
  public record Step(
      String name,
      @Nullable String assignee,
      Instant started,
      @Nullable Instant ended,
      String status)
      implements Serializable {
    static Step of(HistoricActivityInstance run) {
      return new Step(
          ProcessNames.nameOr(run.getActivityName(), run.getActivityId()),
          run.getAssignee(),
          run.getStartTime(),
          run.getEndTime(),
          InstanceRow.status(run.getEndTime(), run.getDeleteReason()));
    }
  }

  public String getId() {
    return id;
  }

  public void setId(String id) {
    this.id = id;
  }

  /**
   * Finds the instance. One that the visitor may not see looks the same as one that is not there.
   */
  public void load() {
    HistoricProcessInstance found =
        history.createHistoricProcessInstanceQuery().processInstanceId(id).singleResult();
    if (found == null) {
      FacesContext.getCurrentInstance()
          .getExternalContext()
          .setResponseStatus(HttpServletResponse.SC_NOT_FOUND);
    } else {
      instance = InstanceRow.of(found, processes);
    }
  }

  public @Nullable InstanceRow getInstance() {
    return instance;
  }

  public LazyDataModel<Step> getSteps() {
    return steps;
  }

  private HistoricActivityInstanceQuery activities() {
    return history.createHistoricActivityInstanceQuery().processInstanceId(id);
  }
}
