package org.tokenway.store.row;

import jakarta.persistence.Column;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.kernel.port.DefinitionStore.NewDefinition;

/** A process definition. Only SQL changes one, so its row is also the API's result. */
@Table(name = "tw_definition")
public class DefinitionRow implements ProcessDefinition {
  @Column(name = "id")
  String id = "";

  @Column(name = "process_key")
  String processKey = "";

  @Column(name = "version")
  int version;

  @Column(name = "name")
  @Nullable String name;

  @Column(name = "description")
  @Nullable String description;

  @Column(name = "deployment_id")
  String deploymentId = "";

  @Column(name = "resource_name")
  String resourceName = "";

  @Column(name = "starters")
  @Nullable String starters;

  @Column(name = "executable")
  boolean executable;

  @Column(name = "suspended")
  boolean suspended;

  @Column(name = "deleted")
  boolean deleted;

  public static DefinitionRow of(NewDefinition definition, String deploymentId) {
    var row = new DefinitionRow();
    row.id = definition.id();
    row.processKey = definition.key();
    row.version = definition.version();
    row.name = definition.name();
    row.description = definition.description();
    row.deploymentId = deploymentId;
    row.resourceName = definition.resourceName();
    row.starters = TermColumns.ofCandidates(definition.starters());
    row.executable = definition.executable();
    return row;
  }

  @Override
  public String getId() {
    return id;
  }

  @Override
  public String getKey() {
    return processKey;
  }

  @Override
  public int getVersion() {
    return version;
  }

  @Override
  public @Nullable String getName() {
    return name;
  }

  @Override
  public @Nullable String getDescription() {
    return description;
  }

  @Override
  public String getDeploymentId() {
    return deploymentId;
  }

  @Override
  public String getResourceName() {
    return resourceName;
  }

  @Override
  public boolean isExecutable() {
    return executable;
  }

  @Override
  public boolean isSuspended() {
    return suspended;
  }

  @Override
  public String toString() {
    return "ProcessDefinition[" + id + "]";
  }
}
