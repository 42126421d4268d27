package org.tokenway.store.sql;

import com.google.common.collect.Lists;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.RetryTransactionException;

/** All the SQL that differs by database, apart from the indexes in the migrations. */
public enum Dialect {
  H2("H2", "org.eclipse.persistence.platform.database.H2Platform", Set.of("HYT00", "40001")) {
    @Override
    public Clause hasAnyTerm(String column, List<String> terms) {
      return Clause.any(
          terms.stream()
              .map(term -> Clause.of("locate(?, concat(" + column + ", ' ')) > 0", term + " "))
              .toList());
    }

    /** H2 fails the later of two equal inserts, so equal keys queue for one of a few locks. */
    @Override
    void insertStartKey(Sql sql, String digest, String rootId, Duration limit) {
      sql.lock("start " + Math.floorMod(digest.hashCode(), START_LOCKS));
      if (!sql.exists(Clause.of("tw_start_key where digest = ?", digest))) {
        sql.execute(INSERT_START_KEY, digest, rootId);
      }
    }

    /** Polls, since H2's own wait has no end once the holder has rolled a statement back. */
    @Override
    void awaitLock(Sql sql, Clause rows, Duration limit) {
      Clause attempt = Clause.format("select 1 from {} for update skip locked", rows);
      long began = System.nanoTime();
      while (sql.scalars(Object.class, attempt).isEmpty() && sql.exists(rows)) {
        long waited = System.nanoTime() - began;
        if (waited > limit.toNanos()) {
          throw lockFailure(limit, null);
        }
        LockSupport.parkNanos(Math.min(waited / 4 + 100_000, 10_000_000));
      }
    }
  },

  POSTGRESQL("PostgreSQL", "PostgreSQL", Set.of("55P03", "40P01", "40001")) {
    @Override
    public Clause hasAnyTerm(String column, List<String> terms) {
      return Clause.of(
          "("
              + column
              + " is not null and string_to_array("
              + column
              + ", ' ') && (select string_to_array(?, ' ')))",
          String.join(" ", terms));
    }

    /**
     * The time of one inverted search grows with its terms times its rows, so many are split up.
     */
    @Override
    public List<Clause> waysToHaveCandidate(String column, List<String> terms) {
      return List.of(
          terms.size() == 1
              ? Clause.of(column + " = ?", terms.get(0))
              : Clause.of(column + " = any(string_to_array(?, ' '))", String.join(" ", terms)),
          Clause.format(
              "(position(' ' in " + column + ") > 0 and {})",
              Clause.any(
                  Lists.partition(terms, Math.max(TERMS_AT_ONCE, terms.size() / TERMS_AT_ONCE))
                      .stream()
                      .map(some -> hasAnyTerm(column, some))
                      .toList())));
    }

    @Override
    boolean takesSeveralStatements() {
      return true;
    }

    /** It cannot tell how rare a term is, and would walk a whole sorted index to fill one page. */
    @Override
    public boolean mustFilterBeforeSorting(Clause condition) {
      return condition.text().contains("string_to_array");
    }

    @Override
    void awaitLock(Sql sql, Clause rows, Duration limit) {
      within(
          sql,
          limit,
          () -> sql.scalars(Object.class, Clause.format("select 1 from {} for update", rows)));
    }

    @Override
    void insertStartKey(Sql sql, String digest, String rootId, Duration limit) {
      within(
          sql,
          limit,
          () -> sql.execute(INSERT_START_KEY + " on conflict do nothing", digest, rootId));
    }

    private void within(Sql sql, Duration limit, Runnable statement) {
      String setLimit = "select set_config('lock_timeout', ?, true)";
      String callersOwn =
          sql.scalars(String.class, Clause.of("select current_setting('lock_timeout')")).get(0);
      sql.scalars(String.class, Clause.of(setLimit, Long.toString(limit.toMillis())));
      statement.run();
      sql.scalars(String.class, Clause.of(setLimit, callersOwn));
    }
  };

  private static final String INSERT_START_KEY =
      "insert into tw_start_key (digest, root_id) values (?, ?)";

  /** As many as H2's migration puts in {@code tw_lock}. */
  private static final int START_LOCKS = 256;

  private static final int TERMS_AT_ONCE = 20;

  private final String product;
  private final String platform;

  @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
  private final Set<String> lockFailures;

  Dialect(String product, String platform, Set<String> lockFailures) {
    this.product = product;
    this.platform = platform;
    this.lockFailures = lockFailures;
  }

  /** Returns the dialect of the database that JDBC calls by the given name. */
  public static Dialect of(String product) {
    return Arrays.stream(values())
        .filter(dialect -> dialect.product.equals(product))
        .findFirst()
        .orElseThrow(
            () ->
                new ProcessEngineException(
                    "Tokenway runs on PostgreSQL and H2, but the data source is " + product));
  }

  /** Returns EclipseLink's name for the database. */
  public String platform() {
    return platform;
  }

  /** Tells whether an error is a lock that timed out, or a deadlock. */
  public boolean isLockFailure(SQLException error) {
    return error.getSQLState() != null && lockFailures.contains(error.getSQLState());
  }

  /** Returns what a caller is told of either. */
  public static RetryTransactionException lockFailure(
      Duration limit, @Nullable SQLException cause) {
    return new RetryTransactionException(
        "Another transaction held a lock for longer than %s (setting lockTimeout), or was in a deadlock with this one. Retry the whole transaction"
            .formatted(limit),
        cause);
  }

  /** Returns the condition that a column of search terms has one of the given ones. */
  public abstract Clause hasAnyTerm(String column, List<String> terms);

  /** Does the same for a task's candidates, as conditions of which no row meets more than one. */
  public List<Clause> waysToHaveCandidate(String column, List<String> terms) {
    return List.of(hasAnyTerm(column, terms));
  }

  /** Tells whether statements with semicolons between them go in one round trip. */
  boolean takesSeveralStatements() {
    return false;
  }

  /** Tells whether the rows that meet a condition are best found first, and sorted after. */
  public boolean mustFilterBeforeSorting(Clause condition) {
    return false;
  }

  /**
   * Locks rows, given as a table and its where clause. The limit applies to this statement alone.
   */
  abstract void awaitLock(Sql sql, Clause rows, Duration limit);

  /** Inserts a row of {@code tw_start_key}, unless it is there or, within the limit, comes. */
  abstract void insertStartKey(Sql sql, String digest, String rootId, Duration limit);
}
