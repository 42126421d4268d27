package org.tokenway.web;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.primefaces.model.FilterMeta;
import org.primefaces.model.LazyDataModel;
import org.primefaces.model.SortMeta;
import org.tokenway.api.Query;

/**
 * Feeds a table from a query, a page at a time. It keeps the rows that were last shown, so that a
 * button acts on the row beside it even if the query would by now give others.
 *
 * @param <R> the query's results
 * @param <T> the table's rows
 */
final class Paged<R, T extends Serializable> extends LazyDataModel<T> {
  private static final long serialVersionUID = 1L;

  private final Search<R> search;
  private final ToRow<R, T> toRow;

  interface Search<R> extends Supplier<Query<?, R>>, Serializable {}

  interface ToRow<R, T> extends Function<R, T>, Serializable {}

  Paged(Search<R> search, ToRow<R, T> toRow) {
    this.search = search;
    this.toRow = toRow;
  }

  @Override
  public int count(Map<String, FilterMeta> filters) {
    return Math.toIntExact(search.get().count());
  }

  @Override
  public List<T> load(
      int first, int size, Map<String, SortMeta> order, Map<String, FilterMeta> filters) {
    return search.get().listPage(first, size).stream().map(toRow).toList();
  }
}
