package org.tokenway.api;

import java.io.InputStream;
import java.util.List;

/** Deploys models and finds the process definitions that they contain. */
public interface RepositoryService {
  /** Begins a deployment. Deploying is for administrators. */
  DeploymentBuilder createDeployment();

  DeploymentQuery createDeploymentQuery();

  ProcessDefinitionQuery createProcessDefinitionQuery();

  ProcessDefinition getProcessDefinition(String processDefinitionId);

  List<String> getDeploymentResourceNames(String deploymentId);

  /** Returns a deployed file, byte for byte. */
  InputStream getResourceAsStream(String deploymentId, String resourceName);
}
