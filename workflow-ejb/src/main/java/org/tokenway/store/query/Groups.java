package org.tokenway.store.query;

import java.util.Set;
import org.tokenway.api.Group;
import org.tokenway.api.GroupQuery;
import org.tokenway.store.row.GroupRow;
import org.tokenway.store.sql.Clause;

/** Finds stored groups. */
final class Groups extends TableQuery<GroupQuery, Group, GroupRow> implements GroupQuery {
  Groups(SqlQueries queries) {
    super(queries, GroupRow.class, "tw_group", BY_ID);
  }

  @Override
  Clause visible(Search search) {
    return Clause.of("true");
  }

  @Override
  Group result(GroupRow row, Search search) {
    return row.toGroup();
  }

  @Override
  public GroupQuery groupId(String id) {
    return where("e.id = ?", id);
  }

  @Override
  public GroupQuery groupMember(String userId) {
    return where("e.id in (select m.group_id from tw_membership m where m.user_id = ?)", userId);
  }

  @Override
  public GroupQuery orderByGroupId() {
    return orderByKey();
  }

  @Override
  public GroupQuery orderByGroupName() {
    return orderBy("e.name");
  }

  @Override
  public GroupQuery groupIds(Set<String> ids) {
    return whereIn("e.id", ids);
  }
}
