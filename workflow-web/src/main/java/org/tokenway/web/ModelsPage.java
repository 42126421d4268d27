package org.tokenway.web;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;
import org.primefaces.model.LazyDataModel;
import org.tokenway.api.Deployment;
import org.tokenway.api.DeploymentBuilder;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.ProcessDefinitionQuery;
import org.tokenway.api.RepositoryService;

/** Deploys a model or a zip of them, and lists what is deployed. */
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
    Part upload = requireNonNull(file);
    String name = upload.getSubmittedFileName();
    List<ModelProblem> warnings = new ArrayList<>();
    String outcome =
        feedback.of(
            "models.deployed", name, () -> warnings.addAll(deploy(name, upload).getWarnings()));
    feedback.show(warnings);
    return outcome;
  }

  private Deployment deploy(String name, Part upload) {
    DeploymentBuilder deployment = repository.createDeployment().name(name);
    try (InputStream content = upload.getInputStream()) {
      if (name.toLowerCase(Locale.ROOT).endsWith(".zip")) {
        addZip(deployment, name, content);
      } else {
        deployment.addInputStream(name, content);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return deployment.deploy();
  }

  private static void addZip(DeploymentBuilder deployment, String name, InputStream content)
      throws IOException {
    try (var zip = new ZipInputStream(content)) {
      deployment.addZipInputStream(zip);
    } catch (InvalidArgumentException e) {
      // For names that cannot be decoded, the engine's advice is meant for a programmer.
      throw e.getCause() instanceof IllegalArgumentException
          ? new InvalidArgumentException(Texts.get("models.zipNames", name), e)
          : e;
    }
  }

  private ProcessDefinitionQuery latest() {
    return repository.createProcessDefinitionQuery().latestVersion().orderByProcessDefinitionName();
  }
}
