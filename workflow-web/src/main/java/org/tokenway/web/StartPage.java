package org.tokenway.web;

import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.primefaces.model.LazyDataModel;
import org.tokenway.api.ProcessDefinitionQuery;
import org.tokenway.api.RepositoryService;
import org.tokenway.api.RuntimeService;

/** The processes that the visitor may start. */
@Named("tokenwayStart")
@ViewScoped
public class StartPage implements Serializable {
  private static final long serialVersionUID = 1L;

  @Inject private Feedback feedback;
  @Inject private RepositoryService repository;
  @Inject private RuntimeService runtime;
  @Inject private Visitor visitor;

  private final LazyDataModel<ProcessRow> rows = new Paged<>(this::startable, ProcessRow::of);
  private final Map<String, String> references = new HashMap<>();

  public LazyDataModel<ProcessRow> getRows() {
    return rows;
  }

  /** Returns the business key typed beside each process, by the definition's id. */
  public Map<String, String> getReferences() {
    return references;
  }

  public @Nullable String start(ProcessRow process) {
    String reference = Input.orNull(references.get(process.id()));
    return feedback.of(
        "start.started",
        process.name(),
        () -> runtime.startProcessInstanceById(process.id(), reference));
  }

  private ProcessDefinitionQuery startable() {
    return repository
        .createProcessDefinitionQuery()
        .latestVersion()
        .startableByUser(visitor.getId())
        .orderByProcessDefinitionName();
  }
}
