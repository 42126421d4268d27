package org.tokenway.store.query;

import java.util.List;
import java.util.Set;
import org.tokenway.api.IdentityService;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.ProcessDefinitionQuery;
import org.tokenway.store.row.DefinitionRow;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.Visibility;

/** Finds process definitions. */
final class Definitions extends TableQuery<ProcessDefinitionQuery, ProcessDefinition, DefinitionRow>
    implements ProcessDefinitionQuery {
  Definitions(SqlQueries queries) {
    super(queries, DefinitionRow.class, "tw_definition", List.of("e.process_key", "e.version"));
    where("not e.deleted");
  }

  @Override
  Clause visible(Search search) {
    return Visibility.definition(search.dialect(), "e", search.user(), search.groups());
  }

  @Override
  ProcessDefinition result(DefinitionRow row, Search search) {
    return row;
  }

  @Override
  public ProcessDefinitionQuery processDefinitionId(String id) {
    return where("e.id = ?", id);
  }

  @Override
  public ProcessDefinitionQuery processDefinitionKey(String key) {
    return where("e.process_key = ?", key);
  }

  @Override
  public ProcessDefinitionQuery processDefinitionName(String name) {
    return where("e.name = ?", name);
  }

  @Override
  public ProcessDefinitionQuery processDefinitionKeyLike(String like) {
    return whereLike("e.process_key like", like);
  }

  @Override
  public ProcessDefinitionQuery processDefinitionNameLike(String like) {
    return whereLike("e.name like", like);
  }

  @Override
  public ProcessDefinitionQuery processDefinitionVersion(Integer version) {
    return where("e.version = ?", version);
  }

  @Override
  public ProcessDefinitionQuery deploymentId(String id) {
    return where("e.deployment_id = ?", id);
  }

  @Override
  public ProcessDefinitionQuery latestVersion() {
    return where(
        "not exists (select 1 from tw_definition d where d.process_key = e.process_key and d.version > e.version and not d.deleted)");
  }

  @Override
  public ProcessDefinitionQuery startableByUser(String userId) {
    where("e.executable and not e.suspended");
    return where(
        search -> {
          Set<String> groups = search.groupsOf(required(userId));
          return groups.contains(IdentityService.ADMIN_GROUP)
              ? Clause.of("true")
              : Visibility.definition(search.dialect(), "e", userId, groups);
        });
  }

  @Override
  public ProcessDefinitionQuery active() {
    return where("not e.suspended");
  }

  @Override
  public ProcessDefinitionQuery suspended() {
    return where("e.suspended");
  }

  @Override
  public ProcessDefinitionQuery orderByProcessDefinitionKey() {
    return orderBy("e.process_key");
  }

  @Override
  public ProcessDefinitionQuery orderByProcessDefinitionName() {
    return orderBy("e.name");
  }

  @Override
  public ProcessDefinitionQuery orderByProcessDefinitionVersion() {
    return orderBy("e.version");
  }

  @Override
  public ProcessDefinitionQuery processDefinitionIds(Set<String> ids) {
    return whereIn("e.id", ids);
  }
}
