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

  /**
   * The task is open, has no assignee, and is offered to one of the users or groups. It meets at
   * most one of the conditions.
   */
  public static List<Clause> offered(
      Dialect dialect, String task, Collection<String> users, Collection<String> groups) {
    Clause unclaimed = Clause.of(task + ".end_time is null and " + task + ".assignee is null");
    return dialect
        .waysToHaveCandidate(task + ".candidates", TermColumns.candidateTerms(users, groups))
        .stream()
        .map(way -> Clause.all(List.of(unclaimed, way)))
        .toList();
  }

  /** The user can claim the task, or has it: as the user's own, or as a substitute. */
  public static Clause inbox(Dialect dialect, String task, Audience audience) {
    return unlessBarred(task, audience.user(), Clause.any(waysIn(dialect, task, audience)));
  }

  private static List<Clause> waysIn(Dialect dialect, String task, Audience audience) {
    var ways =
        new ArrayList<>(
            List.of(
                Clause.of(task + ".assignee = ?", audience.user()),
                offeredTo(dialect, task, audience)));
    audience
        .absent()
        .forEach(
            absent ->
                ways.add(
                    Clause.of(task + ".assignee = ? and " + task + ".end_time is null", absent)));
    return ways;
  }

  /** The task is offered to the user, or to somebody absent who is not barred from it. */
  private static Clause offeredTo(Dialect dialect, String task, Audience audience) {
    var ways = new ArrayList<Clause>();
    audience
        .groupsByUser()
        .forEach(
            (user, groups) -> {
              Clause offer = Clause.any(offered(dialect, task, List.of(user), groups));
              ways.add(user.equals(audience.user()) ? offer : unlessBarred(task, user, offer));
            });
    return Clause.any(ways);
  }

  /** Stands outside the alternatives, so that their indexes alone decide them. */
  private static Clause unlessBarred(String task, String user, Clause condition) {
    return Clause.all(List.of(condition, Clause.of(task + ".barred is distinct from ?", user)));
  }

  /** The task is offered to the user, who is not barred from it. */
  public static Clause claimable(Dialect dialect, String task, Audience audience) {
    return unlessBarred(task, audience.user(), offeredTo(dialect, task, audience));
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

  /** Does the same as {@link #task} by listing all such tasks, each kind through its own index. */
  public static Clause allTasks(Dialect dialect, String task, Audience audience) {
    return Clause.format(
        "("
            + task
            + ".root_id, "
            + task
            + ".seq) in (select vt.root_id, vt.seq from tw_task vt where {}"
            + " union all select vt.root_id, vt.seq from tw_task vt where {} union all select vc.root_id, vc.seq from tw_copy vc where {})",
        inbox(dialect, "vt", audience),
        Clause.of("vt.owner = ?", audience.user()),
        Clause.of("vc.user_id = ?", audience.user()));
  }

  private static Clause worked(Dialect dialect, String task, Audience audience) {
    return Clause.any(
        List.of(inbox(dialect, task, audience), Clause.of(task + ".owner = ?", audience.user())));
  }

  /**
   * The user started the root whose id is in the column, or sees a task in it. Lists all such
   * roots.
   */
  public static Clause root(Dialect dialect, String rootColumn, Audience audience) {
    return Clause.format(
        rootColumn
            + " in (select vi.root_id from tw_instance vi where {} union all select vt.root_id from tw_task vt where {}"
            + " union all select vt.root_id from tw_task vt where {} union all select vc.root_id from tw_copy vc where {})",
        Clause.of("vi.start_user = ?", audience.user()),
        inbox(dialect, "vt", audience),
        Clause.of("vt.owner = ?", audience.user()),
        Clause.of("vc.user_id = ?", audience.user()));
  }

  /**
   * Does the same as {@link #root} for a few roots, each given by an expression, and looks at no
   * other.
   */
  public static Clause eachRoot(Dialect dialect, Clause rootId, Audience audience) {
    return Clause.format(
        "(exists (select 1 from tw_instance vi where vi.root_id = {} and {}) or exists (select 1 from tw_task vt where vt.root_id = {} and {})"
            + " or exists (select 1 from tw_copy vc where vc.root_id = {} and {}))",
        rootId,
        Clause.of("vi.seq = 0 and vi.start_user = ?", audience.user()),
        rootId,
        worked(dialect, "vt", audience),
        rootId,
        Clause.of("vc.user_id = ?", audience.user()));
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
