package org.tokenway.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Deployment;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.kernel.port.DefinitionStore;
import org.tokenway.store.row.DefinitionRow;
import org.tokenway.store.row.DeploymentRow;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.Sql;

/**
 * Keeps deployments and definitions. Deleting marks them, so that no version is ever used twice.
 */
final class SqlDefinitionStore implements DefinitionStore {
  private static final String RESOURCES =
      "from tw_resource r join tw_deployment d on d.id = r.deployment_id where not d.deleted and d.id = ?";

  private final Sql sql;

  /** One command may call the same process a thousand times. */
  private final Map<String, Optional<ProcessDefinition>> latest = new HashMap<>();

  SqlDefinitionStore(Sql sql) {
    this.sql = sql;
  }

  @Override
  public void lock() {
    latest.clear();
    sql.lock("definitions");
  }

  @Override
  public Deployment add(
      String id,
      @Nullable String name,
      long time,
      List<Resource> resources,
      List<NewDefinition> definitions) {
    DeploymentRow deployment = DeploymentRow.of(id, name, time);
    var writes = new ArrayList<>(List.of(sql.table(DeploymentRow.class).insert(deployment)));
    definitions.forEach(
        definition ->
            writes.add(sql.table(DefinitionRow.class).insert(DefinitionRow.of(definition, id))));
    for (Resource resource : resources) {
      writes.add(
          Clause.of(
              "insert into tw_resource (deployment_id, name, content) values (?, ?, ?)",
              id,
              resource.name(),
              resource.bytes()));
    }
    sql.write(writes);
    latest.clear();
    return deployment;
  }

  @Override
  public Optional<ProcessDefinition> find(String definitionId) {
    return first("id = ?", definitionId);
  }

  @Override
  public Optional<ProcessDefinition> latest(String key) {
    return latest.computeIfAbsent(
        key,
        unknown -> first("process_key = ? order by process_key desc, version desc limit 1", key));
  }

  @Override
  public Optional<ProcessDefinition> byVersion(String key, int version) {
    return first("process_key = ? and version = ?", key, version);
  }

  @Override
  public Optional<ProcessDefinition> beside(String key, String otherDefinitionId) {
    return first(
        "process_key = ? and deployment_id = (select deployment_id from tw_definition where id = ?)",
        key,
        otherDefinitionId);
  }

  private Optional<ProcessDefinition> first(String condition, Object... values) {
    return sql.row(
            DefinitionRow.class,
            Clause.of("select * from tw_definition where not deleted and " + condition, values))
        .map(row -> row);
  }

  @Override
  public int highestVersion(String key) {
    return (int)
        sql.number(
            Clause.of(
                "select coalesce(max(version), 0) from tw_definition where process_key = ?", key));
  }

  @Override
  public Optional<Deployment> latestDeployment(String name) {
    return sql.row(
            DeploymentRow.class,
            Clause.of(
                "select * from tw_deployment where not deleted and name = ? order by id desc limit 1",
                name))
        .map(row -> row);
  }

  @Override
  public List<String> resourceNames(String deploymentId) {
    return sql.scalars(String.class, Clause.of("select r.name " + RESOURCES, deploymentId)).stream()
        .sorted()
        .toList();
  }

  @Override
  public Optional<Resource> resource(String deploymentId, String name) {
    return firstResource(RESOURCES + " and r.name = ?", deploymentId, name);
  }

  @Override
  public Resource resourceOf(String definitionId) {
    return firstResource(
            "from tw_resource r join tw_definition d on d.deployment_id = r.deployment_id and d.resource_name = r.name where d.id = ?",
            definitionId)
        .orElseThrow(
            () ->
                new ObjectNotFoundException(
                    "There is no process definition with the id '" + definitionId + "'"));
  }

  private Optional<Resource> firstResource(String from, Object... values) {
    return sql
        .scalars(Object[].class, Clause.of("select r.name, r.content " + from, values))
        .stream()
        .findFirst()
        .map(row -> new Resource((String) row[0], (byte[]) row[1]));
  }

  @Override
  public void setSuspended(String definitionId, boolean suspended) {
    sql.execute("update tw_definition set suspended = ? where id = ?", suspended, definitionId);
    latest.clear();
  }

  @Override
  public void delete(String definitionId) {
    sql.execute("update tw_definition set deleted = true where id = ?", definitionId);
    latest.clear();
  }

  @Override
  public void deleteDeployment(String deploymentId) {
    sql.execute("update tw_deployment set deleted = true where id = ?", deploymentId);
  }
}
