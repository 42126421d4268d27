package org.tokenway.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A search. Filters narrow it and combine with "and". It finds only what the caller may see, in a
 * stable order: results whose sort keys tie are ordered by id. Not thread-safe.
 *
 * @param <Q> the query's own type
 * @param <R> the type of its results
 */
public interface Query<Q extends Query<Q, R>, R> {
  /** Makes the last {@code orderBy} ascending, which is the default. Missing values come last. */
  Q asc();

  /** Makes the last {@code orderBy} descending. Missing values come first. */
  Q desc();

  long count();

  List<R> list();

  /** Returns at most {@code maxResults} results, after skipping {@code firstResult} of them. */
  List<R> listPage(int firstResult, int maxResults);

  /**
   * Returns the only match, or null if there is none.
   *
   * @throws ProcessEngineException if there are several
   */
  @Nullable R singleResult();
}
