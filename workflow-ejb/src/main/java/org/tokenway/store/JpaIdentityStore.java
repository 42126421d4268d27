package org.tokenway.store;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Group;
import org.tokenway.api.Substitute;
import org.tokenway.api.User;
import org.tokenway.kernel.Candidates;
import org.tokenway.kernel.port.IdentityStore;
import org.tokenway.kernel.port.RequestMemo;
import org.tokenway.store.row.GroupRow;
import org.tokenway.store.row.UserRow;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.Sql;

/** Keeps users, groups and memberships, and writes each change at once. */
record JpaIdentityStore(Sql sql, Entities entities, RequestMemo memo) implements IdentityStore {
  @Override
  public void lock() {
    memo.switchOff();
    sql.lock("identities");
  }

  @Override
  public boolean hasUser(String userId) {
    return sql.exists(Clause.of("tw_user where id = ?", userId));
  }

  @Override
  public boolean hasGroup(String groupId) {
    return sql.exists(Clause.of("tw_group where id = ?", groupId));
  }

  @Override
  public void save(User user) {
    merge(UserRow.of(user));
    if (user.getLocale() != null) {
      setLocale(user.getId(), user.getLocale());
    }
  }

  @Override
  public void save(Group group) {
    merge(GroupRow.of(group));
  }

  private void merge(Object row) {
    entities.change(manager -> manager.merge(row));
  }

  @Override
  public void deleteUser(String userId) {
    sql.execute("delete from tw_membership where user_id = ?", userId);
    sql.execute("delete from tw_substitute where user_id = ? or substitute_id = ?", userId, userId);
    sql.execute("delete from tw_user where id = ?", userId);
  }

  @Override
  public void deleteGroup(String groupId) {
    sql.execute("delete from tw_membership where group_id = ?", groupId);
    sql.execute("delete from tw_group where id = ?", groupId);
  }

  @Override
  public Optional<String> passwordHash(String userId) {
    return sql
        .scalars(
            String.class,
            Clause.of(
                "select password_hash from tw_user where id = ? and password_hash is not null",
                userId))
        .stream()
        .findFirst();
  }

  @Override
  public void setPasswordHash(String userId, String hash) {
    sql.execute("update tw_user set password_hash = ? where id = ?", hash, userId);
  }

  @Override
  public Optional<String> passwordState(String userId) {
    return sql
        .scalars(
            String.class,
            Clause.of("select coalesce(password_hash, '') from tw_user where id = ?", userId))
        .stream()
        .findFirst();
  }

  @Override
  public Optional<User> user(String userId) {
    return users(Clause.of("id = ?", userId)).stream().findFirst();
  }

  @Override
  public void setLocale(String userId, @Nullable Locale locale) {
    sql.execute(
        "update tw_user set locale = nullif(?, '') where id = ?",
        locale == null ? "" : locale.toLanguageTag(),
        userId);
  }

  @Override
  public List<User> recipients(Candidates among, Set<String> except, long time, int most) {
    Function<String, Clause> meant =
        column ->
            Clause.format(
                "({} or " + column + " in (select user_id from tw_membership where {})) and not {}",
                in(column, among.users()),
                in("group_id", among.groups()),
                in(column, except));
    return users(
        Clause.format(
            "trim(email) <> '' and not {} and ({} or id in (select substitute_id from tw_substitute where {} and {})) order by id limit "
                + most,
            in("id", except),
            meant.apply("id"),
            Clause.of("from_time <= ? and until_time > ?", time, time),
            meant.apply("user_id")));
  }

  private static Clause in(String column, Set<String> values) {
    return values.isEmpty()
        ? Clause.of("false")
        : Clause.of(
            "(" + column + " in (" + "?, ".repeat(values.size() - 1) + "?))", values.toArray());
  }

  private List<User> users(Clause condition) {
    List<UserRow> rows =
        sql.rows(UserRow.class, Clause.format("select * from tw_user where {}", condition));

    return rows.stream().map(UserRow::toUser).toList();
  }

  @Override
  public void setMember(String userId, String groupId, boolean member) {
    sql.execute("delete from tw_membership where user_id = ? and group_id = ?", userId, groupId);
    if (member) {
      sql.execute("insert into tw_membership (user_id, group_id) values (?, ?)", userId, groupId);
    }
  }

  @Override
  public Set<String> groupIds(String userId) {
    return memo.answer(
        List.of("groups", userId),
        () ->
            Set.copyOf(
                sql.scalars(
                    String.class,
                    Clause.of("select group_id from tw_membership where user_id = ?", userId))));
  }

  @Override
  public List<String> members(String groupId) {
    return sql
        .scalars(
            String.class,
            Clause.of("select user_id from tw_membership where group_id = ?", groupId))
        .stream()
        .sorted()
        .toList();
  }

  @Override
  public void setSubstitute(String userId, String substituteId, Instant from, Instant until) {
    removeSubstitute(userId);
    sql.execute(
        "insert into tw_substitute (user_id, substitute_id, from_time, until_time) values (?, ?, ?, ?)",
        userId,
        substituteId,
        Clause.millis(from),
        Clause.millis(until));
  }

  @Override
  public void removeSubstitute(String userId) {
    sql.execute("delete from tw_substitute where user_id = ?", userId);
  }

  @Override
  public Optional<Substitute> substituteOf(String userId) {
    return sql
        .scalars(
            Object[].class,
            Clause.of(
                "select substitute_id, from_time, until_time from tw_substitute where user_id = ?",
                userId))
        .stream()
        .findFirst()
        .map(
            row ->
                new Absence(
                    userId,
                    (String) row[0],
                    Instant.ofEpochMilli((Long) row[1]),
                    Instant.ofEpochMilli((Long) row[2])));
  }

  @Override
  public List<String> absentFor(String substituteId, long time) {
    return memo.answer(
        List.of("absent", substituteId, TimeUnit.MILLISECONDS.toSeconds(time)),
        () ->
            sql.scalars(
                String.class,
                Clause.of(
                    "select user_id from tw_substitute where substitute_id = ? and from_time <= ? and until_time > ? order by user_id",
                    substituteId,
                    time,
                    time)));
  }

  private record Absence(
      String getUserId, String getSubstituteId, Instant getFrom, Instant getUntil)
      implements Substitute {}
}
