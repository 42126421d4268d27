package org.tokenway.store.row;

import jakarta.persistence.Column;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Deployment;

/** A deployment. It never changes, so it is also the API's result. */
@Table(name = "tw_deployment")
public class DeploymentRow implements Deployment {
  @Column(name = "id")
  String id = "";

  @Column(name = "name")
  @Nullable String name;

  @Column(name = "deploy_time")
  long deployTime;

  @Column(name = "deleted")
  boolean deleted;

  public static DeploymentRow of(String id, @Nullable String name, long time) {
    var row = new DeploymentRow();
    row.id = id;
    row.name = name;
    row.deployTime = time;
    return row;
  }

  @Override
  public String getId() {
    return id;
  }

  @Override
  public @Nullable String getName() {
    return name;
  }

  @Override
  public Instant getDeploymentTime() {
    return Instant.ofEpochMilli(deployTime);
  }
}
