package org.tokenway.store.sql;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.tokenway.kernel.Audience;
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

  /** The user can claim the task, or has it: as the user's own, or as a substitute. */
  public static Clause inbox(Dialect dialect, String task, Audience audience) {
    var ways =
        new ArrayList<>(
            List.of(
                Clause.of(task + ".assignee = ?", audience.user()),
                claimable(dialect, task, audience)));
    audience.users().stream()
        .skip(1)
        .forEach(
            absent ->
                ways.add(
                    Clause.of(task + ".assignee = ? and " + task + ".end_time is null", absent)));
    return Clause.any(ways);
  }

  /** The task is offered to the user, who is not barred from it. */
  public static Clause claimable(Dialect dialect, String task, Audience audience) {
    return Clause.all(
        List.of(
            offered(dialect, task, audience.users(), audience.groups()),
            Clause.of(task + ".barred is distinct from ?", audience.user())));
  }

  /** The task is copied to the user. */
  public static Clause copied(String task, String user) {
    return Clause.of(
        "("
            + task
            + ".root_id, "
            + task
            + ".seq) in (select vc.root_id, vc.seq from tw_copy vc where vc.user_id = ?)",
        user);
  }

  /** The task is in the user's inbox, or the user owns it or has a copy. */
  public static Clause task(Dialect dialect, String task, Audience audience) {
    return Clause.any(List.of(worked(dialect, task, audience), copied(task, audience.user())));
  }

  private static Clause worked(Dialect dialect, String task, Audience audience) {
    return Clause.any(
        List.of(inbox(dialect, task, audience), Clause.of(task + ".owner = ?", audience.user())));
  }

  /** The user started the root whose id is in the column, or sees a task in it. */
  public static Clause root(Dialect dialect, String rootColumn, Audience audience) {
    return Clause.format(
        rootColumn
            + " in (select vi.root_id from tw_instance vi where {} union all select vt.root_id from tw_task vt where {} union all select vc.root_id from tw_copy vc where {})",
        Clause.of("vi.start_user = ?", audience.user()),
        worked(dialect, "vt", audience),
        Clause.of("vc.user_id = ?", audience.user()));
  }

  /** Does the same as {@link #root} for one known root, without looking at any other. */
  public static Clause knownRoot(Dialect dialect, String rootId, Audience audience) {
    return Clause.format(
        "(exists (select 1 from tw_instance vi where {}) or exists (select 1 from tw_task vt where {} and {}) or exists (select 1 from tw_copy vc where {}))",
        Clause.of("vi.root_id = ? and vi.seq = 0 and vi.start_user = ?", rootId, audience.user()),
        Clause.of("vt.root_id = ?", rootId),
        worked(dialect, "vt", audience),
        Clause.of("vc.root_id = ? and vc.user_id = ?", rootId, audience.user()));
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
