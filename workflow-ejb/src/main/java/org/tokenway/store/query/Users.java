package org.tokenway.store.query;

import java.util.Set;
import org.tokenway.api.User;
import org.tokenway.api.UserQuery;
import org.tokenway.store.row.UserRow;
import org.tokenway.store.sql.Clause;

/** Finds stored users. */
final class Users extends TableQuery<UserQuery, User, UserRow> implements UserQuery {
  Users(SqlQueries queries) {
    super(queries, UserRow.class, "tw_user", BY_ID);
  }

  @Override
  Clause visible(Search search) {
    return Clause.of("true");
  }

  @Override
  User result(UserRow row, Search search) {
    return row.toUser();
  }

  @Override
  public UserQuery userId(String id) {
    return where("e.id = ?", id);
  }

  @Override
  public UserQuery userEmail(String email) {
    return where("lower(e.email) = lower(?)", email);
  }

  @Override
  public UserQuery memberOfGroup(String groupId) {
    return where("e.id in (select m.user_id from tw_membership m where m.group_id = ?)", groupId);
  }

  @Override
  public UserQuery orderByUserId() {
    return orderByKey();
  }

  @Override
  public UserQuery orderByUserLastName() {
    return orderBy("e.last_name");
  }

  @Override
  public UserQuery userIds(Set<String> ids) {
    return whereIn("e.id", ids);
  }

  @Override
  public UserQuery userMatches(String text) {
    return whereEachWordIn(
        "lower(concat(e.id, ' ', e.first_name, ' ', e.last_name, e.first_name))", text);
  }
}
