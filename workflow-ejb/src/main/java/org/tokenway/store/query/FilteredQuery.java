package org.tokenway.store.query;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.Query;
import org.tokenway.kernel.Audience;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.Texts;
import org.tokenway.store.row.Words;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.Dialect;
import org.tokenway.store.sql.VariableConditions;
import org.tokenway.store.sql.Visibility;

/** What all queries share: conditions on a table whose alias is {@code e}, and paging. */
abstract class FilteredQuery<Q extends Query<Q, R>, R> implements Query<Q, R> {
  private static final int MAX_VALUES = 1_000;

  final SqlQueries queries;
  private final List<Function<Search, Clause>> conditions = new ArrayList<>();
  private final Set<String> seenBy = new HashSet<>();
  private @Nullable String knownRoot;
  private boolean narrow;

  FilteredQuery(SqlQueries queries) {
    this.queries = queries;
  }

  /** Returns the condition on what a user may see who is no administrator. */
  abstract Clause visible(Search search);

  abstract List<R> page(Search search, int first, int most);

  abstract long count(Search search);

  /** Sets the direction of the last sort key, and returns false if there is none. */
  abstract boolean direct(boolean descending);

  @SuppressWarnings("unchecked") // Each query class implements its Q.
  final Q self() {
    return (Q) this;
  }

  final Q where(Function<Search, Clause> condition) {
    conditions.add(condition);
    return self();
  }

  final Q where(String condition, Object... values) {
    var bound = new ArrayList<Object>();
    for (Object value : values) {
      bound.add(value instanceof Instant time ? (Object) Clause.millis(time) : required(value));
    }
    return where(search -> new Clause(condition, bound));
  }

  final Q whereLike(String columnAndOperator, String pattern) {
    // A lone backslash at the end is an error on one database, and matches nothing on the other.
    return where(
        columnAndOperator + " ?",
        required(pattern).replaceFirst("(?s)^((?:[^\\\\]|\\\\.)*+)\\\\$", "$1\\\\\\\\"));
  }

  /** Keeps the rows that meet a condition for any of the values, and so none if there are none. */
  final Q whereAny(Collection<String> values, Function<String, Clause> condition) {
    Clause any = Clause.any(requiredEach(values).stream().map(condition).toList());
    return where(search -> any);
  }

  final Q whereAnyId(String numberColumn, Collection<String> ids) {
    narrowed();
    Clause any =
        hasAnyId(numberColumn, requiredEach(ids).stream().map(ExecutionId::parse).toList());
    return where(search -> any);
  }

  final Q whereIn(String column, Collection<String> values) {
    Clause in = Clause.in(column, requiredEach(values));
    return where(search -> in);
  }

  /** Keeps the rows in whose lower-case text each word of a search occurs. */
  final Q whereEachWordIn(String lowerCaseText, String search) {
    requiredEach(Words.of(required(search)))
        .forEach(word -> where("position(? in " + lowerCaseText + ") > 0", word));
    return self();
  }

  /** Names the roots by themselves too, since H2 uses no index for alternatives. */
  static Clause hasAnyId(String numberColumn, List<ExecutionId> ids) {
    return Clause.all(
        List.of(
            Clause.in("e.root_id", ids.stream().map(ExecutionId::root).toList()),
            Clause.any(ids.stream().map(id -> hasId(numberColumn, id)).toList())));
  }

  static List<String> requiredEach(Collection<String> values) {
    if (required(values).size() > MAX_VALUES) {
      throw new LimitExceededException(
          "A query's filter takes at most "
              + MAX_VALUES
              + " values, but was given "
              + values.size());
    }
    return values.stream().map(FilteredQuery::required).toList();
  }

  private static Clause hasId(String numberColumn, ExecutionId id) {
    return Clause.of("e.root_id = ? and e." + numberColumn + " = ?", id.root(), id.number());
  }

  final Q whereTerms(Function<Dialect, Clause> condition) {
    return where(search -> condition.apply(search.dialect()));
  }

  /** A filter that was given null would otherwise find everything, or nothing. */
  static <T> T required(@Nullable T value) {
    return Texts.required("The value of a query's filter", value);
  }

  /** Keeps the rows that have an execution's root, and its number in the given column. */
  final Q whereId(String numberColumn, String id) {
    ExecutionId parsed = ExecutionId.parse(id);
    knownRoot = parsed.root();
    return where(search -> hasId(numberColumn, parsed));
  }

  /** Keeps the rows whose instance, under the alias {@code i}, meets a condition. */
  final Q whereInstance(Function<Search, Clause> condition) {
    return where(
        search ->
            Clause.format(
                "(e.root_id, e.instance_seq) in (select i.root_id, i.seq from tw_instance i where {})",
                condition.apply(search)));
  }

  /** Says that the instance is running, since the index of variables holds only those. */
  final Q whereRunningInstanceHas(String variable, @Nullable Object value) {
    Function<Dialect, Clause> equal = VariableConditions.equalTo("i.terms", variable, value);
    return whereInstance(
        search -> Clause.format("i.end_time is null and {}", equal.apply(search.dialect())));
  }

  final Q whereBusinessKey(String businessKey) {
    narrowed();
    Clause condition = Clause.of("i.business_key = ?", required(businessKey));
    return whereInstance(search -> condition);
  }

  final Q whereProcessKey(String key) {
    return whereProcessKeyIn(Collections.singletonList(key));
  }

  final Q whereProcessKeyIn(List<String> keys) {
    return whereAny(
        keys,
        key ->
            Clause.of(
                "e.definition_id in (select d.id from tw_definition d where d.process_key = ?)",
                key));
  }

  final boolean hasKnownRoot() {
    return knownRoot != null;
  }

  /** Says that a filter leaves few rows, so that each is best checked for its own visibility. */
  final Q narrowed() {
    narrow = true;
    return self();
  }

  /** Says that a filter leaves only what this user sees, so that the user's call needs no more. */
  final Q visibleTo(String userId) {
    seenBy.add(required(userId));
    return self();
  }

  final boolean isNarrow() {
    return narrow || hasKnownRoot();
  }

  final Clause involving(Search search, String user) {
    Audience audience = search.audienceOf(user);
    if (knownRoot != null) {
      return Visibility.eachRoot(search.dialect(), Clause.of("?", knownRoot), audience);
    }
    return narrow
        ? Visibility.eachRoot(search.dialect(), Clause.of("e.root_id"), audience)
        : Visibility.root(search.dialect(), "e.root_id", audience);
  }

  final Clause condition(Search search) {
    var all = new ArrayList<Clause>();
    conditions.forEach(condition -> all.add(condition.apply(search)));
    if (!seenBy.contains(search.context().caller().userId())
        && !search.context().caller().isAdmin()) {
      all.add(visible(search));
    }
    return Clause.all(all);
  }

  @Override
  public final Q asc() {
    return directed(false);
  }

  @Override
  public final Q desc() {
    return directed(true);
  }

  private Q directed(boolean descending) {
    if (!direct(descending)) {
      throw new InvalidArgumentException("Call an orderBy method before asc() or desc()");
    }
    return self();
  }

  @Override
  public final long count() {
    return queries.run(this, this::count);
  }

  @Override
  public final List<R> list() {
    return listPage(0, Integer.MAX_VALUE);
  }

  @Override
  public final List<R> listPage(int firstResult, int maxResults) {
    if (firstResult < 0 || maxResults < 0) {
      throw new InvalidArgumentException(
          "firstResult and maxResults must not be negative, but are "
              + firstResult
              + " and "
              + maxResults);
    }
    return queries.run(this, search -> page(search, firstResult, maxResults));
  }

  @Override
  public final @Nullable R singleResult() {
    List<R> found = listPage(0, 2);
    if (found.size() > 1) {
      throw new ProcessEngineException("singleResult() was called on a query with several results");
    }
    return found.isEmpty() ? null : found.get(0);
  }
}
