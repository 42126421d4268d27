package org.tokenway.web.frame;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.tokenway.api.Query;

/**
 * One page of what a query finds.
 *
 * @param number counts from 1
 * @param total how many rows all pages have
 * @param <T> the rows
 */
public record Listing<T>(List<T> rows, int number, long total) {
  private static final int SIZE = 20;

  /** Reads the page that the address asks for or, if the list has become shorter, the last one. */
  public static <R, T> Listing<T> of(Query<?, R> query, Input input, Function<R, T> toRow) {
    return of(
        query.count(),
        input,
        (first, most) -> query.listPage(first, most).stream().map(toRow).toList());
  }

  public static <T> Listing<T> of(
      long total, Input input, BiFunction<Integer, Integer, List<T>> page) {
    int asked =
        input.text("page").matches("[1-9][0-9]{0,7}") ? Integer.parseInt(input.text("page")) : 1;
    int number = (int) Math.min(asked, Math.max(1, (total + SIZE - 1) / SIZE));
    return new Listing<>(
        total == 0 ? List.of() : page.apply((number - 1) * SIZE, SIZE), number, total);
  }

  public long pages() {
    return (total + SIZE - 1) / SIZE;
  }
}
