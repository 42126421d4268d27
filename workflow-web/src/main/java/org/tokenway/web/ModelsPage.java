package org.tokenway.web;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import org.primefaces.model.LazyDataModel;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ProcessDefinitionQuery;
import org.tokenway.api.RepositoryService;

/** Deploys a model from a file, and lists what is deployed. */
@Named("tokenwayModels")
@RequestScoped
public class ModelsPage {
  @Inject private Feedback feedback;
  @Inject private RepositoryService repository;

  private final LazyDataModel<ProcessRow> rows = new Paged<>(this::latest, ProcessRow::of);
  private @Nullable Part file;

  public LazyDataModel<ProcessRow> getRows() {
    return rows;
  }

  public @Nullable Part getFile() {
    return file;
  }

  public void setFile(@Nullable Part file) {
    this.file = file;
  }

  public @Nullable String upload() {
    Part model = requireNonNull(file);
    String name = model.getSubmittedFileName();
    return feedback.of("models.deployed", name, () -> deploy(name, model));
  }

  private void deploy(String name, Part model) {
    // The engine would store any other file as a mere attachment, and nothing would run.
    if (!name.matches("(?i).*\\.(bpmn|xml)")) {
      throw new InvalidArgumentException(Texts.get("models.notAModel", name));
    }
    try (InputStream content = model.getInputStream()) {
      repository.createDeployment().name(name).addInputStream(name, content).deploy();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ProcessDefinitionQuery latest() {
    return repository.createProcessDefinitionQuery().latestVersion().orderByProcessDefinitionName();
  }
}
