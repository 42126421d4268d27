package org.tokenway.command;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.function.BiConsumer;
import org.tokenway.api.DeploymentBuilder;
import org.tokenway.api.DeploymentQuery;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.ProcessDefinitionQuery;
import org.tokenway.api.RepositoryService;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.DefinitionStore;
import org.tokenway.kernel.port.Queries;
import org.tokenway.model.BpmnModel;

/**
 * The repository service.
 *
 * @param commands runs its commands
 * @param queries makes its queries
 * @param reader reads models
 * @param graphs keeps them compiled
 * @param diagrams draws them
 */
public record RepositoryCommands(
    CommandExecutor commands,
    Queries queries,
    ModelReader reader,
    GraphCache graphs,
    Diagrams diagrams)
    implements RepositoryService {
  @Override
  public DeploymentBuilder createDeployment() {
    return new NewDeployment(this);
  }

  @Override
  public DeploymentQuery createDeploymentQuery() {
    return queries.deployments();
  }

  @Override
  public ProcessDefinitionQuery createProcessDefinitionQuery() {
    return queries.definitions();
  }

  @Override
  public ProcessDefinition getProcessDefinition(String id) {
    // These queries run outside any command, and so see what the caller sees.
    ProcessDefinition startable =
        queries
            .definitions()
            .processDefinitionId(Texts.required("The id of a definition", id))
            .singleResult();
    if (startable != null) {
      return startable;
    } else if (queries.historicInstances().processDefinitionId(id).listPage(0, 1).isEmpty()) {
      throw Access.noDefinition(id);
    }
    return commands.read("getProcessDefinition", context -> Access.definition(context, id));
  }

  @Override
  public InputStream getProcessModel(String processDefinitionId) {
    return new ByteArrayInputStream(fileOf("getProcessModel", processDefinitionId).bytes());
  }

  @Override
  public BpmnModel getBpmnModel(String processDefinitionId) {
    return reader.read(
        fileOf("getBpmnModel", processDefinitionId),
        model -> model,
        net -> {
          throw new InvalidArgumentException(
              "Process '"
                  + net.id()
                  + "' is a Fire Workflow net, which has no BPMN model. getProcessModel gives its file");
        });
  }

  private DefinitionStore.Resource fileOf(String operation, String definitionId) {
    return commands.read(
        operation,
        context -> {
          context.caller().requireAdmin("read deployments");
          return context
              .store()
              .definitions()
              .resourceOf(Access.definition(context, definitionId).getId());
        });
  }

  @Override
  public List<String> getDeploymentResourceNames(String deploymentId) {
    return commands.read(
        "getDeploymentResourceNames",
        context -> {
          context.caller().requireAdmin("read deployments");
          return resourceNames(context, deploymentId);
        });
  }

  private static List<String> resourceNames(CommandContext context, String deploymentId) {
    List<String> names =
        context
            .store()
            .definitions()
            .resourceNames(Texts.required("The id of a deployment", deploymentId));
    if (names.isEmpty()) {
      throw new ObjectNotFoundException(
          "There is no deployment with the id '" + deploymentId + "'");
    }
    return names;
  }

  @Override
  public InputStream getResourceAsStream(String deploymentId, String resourceName) {
    return commands.read(
        "getResourceAsStream",
        context -> {
          context.caller().requireAdmin("read deployments");
          return context
              .store()
              .definitions()
              .resource(
                  Texts.required("The id of a deployment", deploymentId),
                  Texts.required("The name of a resource", resourceName))
              .map(file -> new ByteArrayInputStream(file.bytes()))
              .orElseThrow(
                  () ->
                      new ObjectNotFoundException(
                          "Deployment "
                              + deploymentId
                              + " has no file named '"
                              + resourceName
                              + "'"));
        });
  }

  @Override
  public InputStream getProcessDiagram(String processDefinitionId) {
    return diagrams.ofDefinition(processDefinitionId);
  }

  @Override
  public InputStream getProcessInstanceDiagram(String processInstanceId) {
    return diagrams.ofInstance(processInstanceId);
  }

  @Override
  public void suspendProcessDefinitionById(String processDefinitionId, boolean withInstances) {
    changeDefinitions(
        "suspendProcessDefinitionById",
        (context, changes) ->
            changes.setSuspended(
                List.of(Access.definition(context, processDefinitionId)), true, withInstances));
  }

  @Override
  public void activateProcessDefinitionById(String processDefinitionId, boolean withInstances) {
    changeDefinitions(
        "activateProcessDefinitionById",
        (context, changes) ->
            changes.setSuspended(
                List.of(Access.definition(context, processDefinitionId)), false, withInstances));
  }

  @Override
  public void suspendProcessDefinitionByKey(String key, boolean withInstances) {
    changeDefinitions(
        "suspendProcessDefinitionByKey",
        (context, changes) -> changes.setSuspended(versions(context, key), true, withInstances));
  }

  @Override
  public void activateProcessDefinitionByKey(String key, boolean withInstances) {
    changeDefinitions(
        "activateProcessDefinitionByKey",
        (context, changes) -> changes.setSuspended(versions(context, key), false, withInstances));
  }

  private List<ProcessDefinition> versions(CommandContext context, String key) {
    return queries
        .definitions()
        .processDefinitionKey(Access.latestDefinition(context, key).getKey())
        .list();
  }

  @Override
  public void deleteProcessDefinition(String processDefinitionId, boolean cascade) {
    changeDefinitions(
        "deleteProcessDefinition",
        (context, changes) ->
            changes.delete(List.of(Access.definition(context, processDefinitionId)), cascade));
  }

  @Override
  public void deleteDeployment(String deploymentId, boolean cascade) {
    changeDefinitions(
        "deleteDeployment",
        (context, changes) -> {
          resourceNames(context, deploymentId);
          changes.delete(queries.definitions().deploymentId(deploymentId).list(), cascade);
          context.store().definitions().deleteDeployment(deploymentId);
        });
  }

  private void changeDefinitions(
      String operation, BiConsumer<CommandContext, DefinitionChanges> change) {
    commands.change(
        operation,
        context -> {
          context.caller().requireAdmin("call " + operation);
          context.store().definitions().lock();
          change.accept(context, new DefinitionChanges(context, queries));
        });
  }
}
