package org.tokenway.web;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.primefaces.model.LazyDataModel;
import org.tokenway.api.HistoricProcessInstance;
import org.tokenway.api.HistoricProcessInstanceQuery;
import org.tokenway.api.HistoryService;

/** The instances that the visitor may see, newest first. */
@Named("tokenwayHistory")
@RequestScoped
public class HistoryPage {
  @Inject private HistoryService history;
  @Inject private ProcessNames processes;

  private final LazyDataModel<InstanceRow> rows = new Paged<>(this::newestFirst, this::row);

  public LazyDataModel<InstanceRow> getRows() {
    return rows;
  }

  private HistoricProcessInstanceQuery newestFirst() {
    return history.createHistoricProcessInstanceQuery().orderByProcessInstanceStartTime().desc();
  }

  private InstanceRow row(HistoricProcessInstance instance) {
    return InstanceRow.of(instance, processes);
  }
}
