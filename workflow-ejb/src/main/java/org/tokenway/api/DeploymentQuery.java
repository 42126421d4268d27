package org.tokenway.api;

/** Finds deployments. Only administrators see any. */
public interface DeploymentQuery extends Query<DeploymentQuery, Deployment> {
  DeploymentQuery deploymentId(String deploymentId);

  DeploymentQuery deploymentName(String name);

  DeploymentQuery orderByDeploymentName();

  DeploymentQuery orderByDeploymentTime();
}
