package org.tokenway.benchmark.driver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.tokenway.benchmark.worker.Session;

/**
 * A contender on one database.
 *
 * @param database the name of that database
 */
public record Entrant(Contender contender, String database, Session session) {
  public String title() {
    return contender.title();
  }

  public boolean isTokenway() {
    return contender == Contender.TOKENWAY;
  }

  /** Returns the order of turns, which rotates from round to round. */
  public static <T> List<T> inTurn(List<T> entrants, int round) {
    List<T> order = new ArrayList<>(entrants);
    Collections.rotate(order, -round);
    return order;
  }

  /** Has all work at once. For work that is not timed. */
  public static void together(List<Entrant> entrants, Consumer<Entrant> work) {
    Executor ownThread = task -> new Thread(task).start();
    CompletableFuture.allOf(
            entrants.stream()
                .map(entrant -> CompletableFuture.runAsync(() -> work.accept(entrant), ownThread))
                .toArray(CompletableFuture<?>[]::new))
        .join();
  }
}
