package org.tokenway.api;

import java.io.InputStream;
import java.util.List;
import org.tokenway.model.BpmnModel;

/** Deploys models and finds the process definitions that they contain. */
public interface RepositoryService {
  /** Begins a deployment. Deploying is for administrators. */
  DeploymentBuilder createDeployment();

  DeploymentQuery createDeploymentQuery();

  ProcessDefinitionQuery createProcessDefinitionQuery();

  /** Returns a definition. A user is given one that the user may start, or has taken part in. */
  ProcessDefinition getProcessDefinition(String processDefinitionId);

  /** Returns the file that a definition is in, byte for byte. For administrators. */
  InputStream getProcessModel(String processDefinitionId);

  /** Returns the file that a definition is in, parsed, unless it is a net. For administrators. */
  BpmnModel getBpmnModel(String processDefinitionId);

  List<String> getDeploymentResourceNames(String deploymentId);

  /** Returns a deployed file, byte for byte. */
  InputStream getResourceAsStream(String deploymentId, String resourceName);

  /** Draws a definition, executable or not, as SVG in UTF-8. */
  InputStream getProcessDiagram(String processDefinitionId);

  /**
   * Draws a running or ended instance as SVG in UTF-8, with its active, finished and failed nodes
   * and the flows that it took. Whoever is involved in the instance may see it.
   */
  InputStream getProcessInstanceDiagram(String processInstanceId);

  /** Lets no instance of a definition start and, if asked, suspends those that run. */
  void suspendProcessDefinitionById(String processDefinitionId, boolean withInstances);

  default void suspendProcessDefinitionById(String processDefinitionId) {
    suspendProcessDefinitionById(processDefinitionId, false);
  }

  /** Suspends every version of a process. */
  void suspendProcessDefinitionByKey(String processDefinitionKey, boolean withInstances);

  default void suspendProcessDefinitionByKey(String processDefinitionKey) {
    suspendProcessDefinitionByKey(processDefinitionKey, false);
  }

  /** Undoes the suspension of a definition and, if asked, of its instances. */
  void activateProcessDefinitionById(String processDefinitionId, boolean withInstances);

  default void activateProcessDefinitionById(String processDefinitionId) {
    activateProcessDefinitionById(processDefinitionId, false);
  }

  /** Undoes the suspension of every version of a process. */
  void activateProcessDefinitionByKey(String processDefinitionKey, boolean withInstances);

  default void activateProcessDefinitionByKey(String processDefinitionKey) {
    activateProcessDefinitionByKey(processDefinitionKey, false);
  }

  /**
   * Deletes a definition. The version before it, if any, becomes the latest.
   *
   * @param cascade true to cancel its running instances, with the instances that called them, and
   *     to delete its history; false to keep its history, and be refused if any instance runs
   */
  void deleteProcessDefinition(String processDefinitionId, boolean cascade);

  /** Deletes a deployment, and each of its definitions as {@link #deleteProcessDefinition} does. */
  void deleteDeployment(String deploymentId, boolean cascade);

  default void deleteDeployment(String deploymentId) {
    deleteDeployment(deploymentId, false);
  }
}
