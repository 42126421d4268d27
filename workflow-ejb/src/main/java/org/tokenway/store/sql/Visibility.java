package org.tokenway.store.sql;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.tokenway.store.row.TermColumns;

/** Who may see what, as conditions for queries. */
public final class Visibility {
  private Visibility() {}

  /** The task is open, has no assignee, and is offered to one of the users or groups. */
  public static Clause offered(
      Dialect dialect, String task, Collection<String> users, Collection<String> groups) {
    return Clause.all(
        List.of(
            Clause.of(task + ".end_time is null and " + task + ".assignee is null"),
            dialect.hasAnyTerm(task + ".candidates", TermColumns.candidateTerms(users, groups))));
  }

  /** The user has the task, owns it, or can claim it. */
  public static Clause task(Dialect dialect, String task, String user, Set<String> groups) {
    return Clause.any(
        List.of(
            Clause.of(task + ".assignee = ? or " + task + ".owner = ?", user, user),
            offered(dialect, task, List.of(user), groups)));
  }

  /** The user started the root whose id is in the column, or sees a task in it. */
  public static Clause root(Dialect dialect, String rootColumn, String user, Set<String> groups) {
    return Clause.format(
        rootColumn
            + " in (select vi.root_id from tw_instance vi where {} union all select vt.root_id from tw_task vt where {})",
        Clause.of("vi.start_user = ?", user),
        task(dialect, "vt", user, groups));
  }

  /** Does the same as {@link #root} for one known root, without looking at any other. */
  public static Clause knownRoot(Dialect dialect, String rootId, String user, Set<String> groups) {
    return Clause.format(
        "(exists (select 1 from tw_instance vi where {}) or exists (select 1 from tw_task vt where {} and {}))",
        Clause.of("vi.root_id = ? and vi.seq = 0 and vi.start_user = ?", rootId, user),
        Clause.of("vt.root_id = ?", rootId),
        task(dialect, "vt", user, groups));
  }

  /** The definition names no starters, or the user is among them. */
  public static Clause definition(
      Dialect dialect, String definition, String user, Set<String> groups) {
    return Clause.any(
        List.of(
            Clause.of(definition + ".starters is null"),
            dialect.hasAnyTerm(
                definition + ".starters", TermColumns.candidateTerms(List.of(user), groups))));
  }
}
