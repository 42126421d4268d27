package org.tokenway.command;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Deployment;
import org.tokenway.api.DeploymentBuilder;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.converter.StringStreamSource;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.DefinitionStore.Resource;
import org.tokenway.model.BpmnModel;

/** Collects the files of a deployment. */
final class NewDeployment implements DeploymentBuilder {
  private final RepositoryCommands repository;
  private final Map<String, Resource> files = new TreeMap<>();
  private @Nullable String name;
  private boolean filterDuplicates;
  private boolean validateSchema = true;

  NewDeployment(RepositoryCommands repository) {
    this.repository = repository;
  }

  @Override
  public DeploymentBuilder name(String name) {
    this.name = Texts.text("The name of a deployment", name);
    return this;
  }

  @Override
  public DeploymentBuilder addString(String resourceName, String text) {
    return addBytes(
        resourceName,
        StringStreamSource.toBytes(Texts.required("The text of " + resourceName, text)));
  }

  @Override
  public DeploymentBuilder addBytes(String resourceName, byte[] bytes) {
    int limit = repository.reader().maxBytes();
    if (Texts.required("The content of " + resourceName, bytes).length > limit) {
      throw new LimitExceededException(
          resourceName
              + " is larger than the limit of "
              + limit
              + " bytes (setting maxModelBytes)");
    }
    if (files.putIfAbsent(
            Texts.name("The name of a resource", resourceName),
            new Resource(resourceName, bytes.clone()))
        != null) {
      throw new InvalidArgumentException("The deployment has two files named " + resourceName);
    }
    return this;
  }

  @Override
  public DeploymentBuilder addInputStream(String resourceName, InputStream inputStream) {
    try {
      return addBytes(
          resourceName,
          Texts.required("The stream of " + resourceName, inputStream)
              .readNBytes(repository.reader().maxBytes() + 1));
    } catch (IOException failure) {
      throw unreadable(resourceName, failure);
    }
  }

  @Override
  public DeploymentBuilder addClasspathResource(String resource) {
    URL location =
        repository
            .reader()
            .compiler()
            .beans()
            .resource(Texts.name("The name of a resource", resource))
            .orElseThrow(
                () ->
                    new ObjectNotFoundException("There is no " + resource + " on the class path"));
    try (InputStream stream = location.openStream()) {
      return addInputStream(resource, stream);
    } catch (IOException failure) {
      throw unreadable(resource, failure);
    }
  }

  @Override
  public DeploymentBuilder addBpmnModel(String resourceName, BpmnModel model) {
    return addBytes(
        resourceName,
        repository
            .reader()
            .converter()
            .convertToXML(Texts.required("The model of " + resourceName, model)));
  }

  private static ProcessEngineException unreadable(String resourceName, IOException failure) {
    return new ProcessEngineException(
        "Cannot read "
            + resourceName
            + ": "
            + requireNonNullElse(failure.getMessage(), "it ends too early"),
        failure);
  }

  @Override
  public DeploymentBuilder addZipInputStream(ZipInputStream zip) {
    try {
      return add(new Archive(Texts.required("The zip", zip), repository.reader().maxBytes()));
    } catch (IOException failure) {
      throw unreadable("the zip", failure);
    }
  }

  @Override
  public DeploymentBuilder addZip(InputStream zip) {
    try {
      return add(Archive.ofWhole(Texts.required("The zip", zip), repository.reader().maxBytes()));
    } catch (IOException failure) {
      throw unreadable("the zip", failure);
    }
  }

  private DeploymentBuilder add(Archive archive) {
    archive.files().forEach(file -> addBytes(file.name(), file.bytes()));
    return this;
  }

  @Override
  public DeploymentBuilder disableSchemaValidation() {
    validateSchema = false;
    return this;
  }

  @Override
  public DeploymentBuilder enableDuplicateFiltering() {
    filterDuplicates = true;
    return this;
  }

  @Override
  public List<ModelProblem> check() {
    return repository.commands().read("checkDeployment", command()::check);
  }

  @Override
  public Deployment deploy() {
    return repository.commands().write("deploy", command());
  }

  private Deploy command() {
    if (files.keySet().stream().noneMatch(ModelReader::isModel)) {
      throw new InvalidArgumentException(
          "The deployment has no model among its files "
              + files.keySet()
              + ": a model's name ends in .bpmn, .fpdl or .xml");
    }
    // Duplicates are found by name, so a deployment without one goes by the names of its files.
    String known = name == null && filterDuplicates ? String.join(", ", files.keySet()) : name;
    return new Deploy(
        known,
        List.copyOf(files.values()),
        filterDuplicates,
        validateSchema,
        repository.reader(),
        repository.graphs());
  }
}
