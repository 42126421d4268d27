package org.tokenway.store.query;

import org.tokenway.api.Deployment;
import org.tokenway.api.DeploymentQuery;
import org.tokenway.store.row.DeploymentRow;
import org.tokenway.store.sql.Clause;

/** Finds deployments. */
final class Deployments extends TableQuery<DeploymentQuery, Deployment, DeploymentRow>
    implements DeploymentQuery {
  Deployments(SqlQueries queries) {
    super(queries, DeploymentRow.class, "tw_deployment", BY_ID);
    where("not e.deleted");
  }

  @Override
  Clause visible(Search search) {
    return Clause.of("false");
  }

  @Override
  Deployment result(DeploymentRow row, Search search) {
    return row;
  }

  @Override
  public DeploymentQuery deploymentId(String id) {
    return where("e.id = ?", id);
  }

  @Override
  public DeploymentQuery deploymentName(String name) {
    return where("e.name = ?", name);
  }

  @Override
  public DeploymentQuery orderByDeploymentName() {
    return orderBy("e.name");
  }

  @Override
  public DeploymentQuery orderByDeploymentTime() {
    return orderBy("e.deploy_time");
  }
}
