package org.tokenway.benchmark.phase;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tokenway.benchmark.driver.Sql;

/**
 * Ages a database of Tokenway's that holds only ended instances, by copying their rows in SQL. The
 * copies lie a second apart in the past, and have the ids that the engine would have made then.
 */
record EndedCopies(Sql sql) {
  /** How many instances there must be to copy from. */
  static final int ORIGINALS = 100;

  private static final int ID_DIGITS = 12;
  private static final String COPY =
      """
      insert into %1$s select %2$s
      from generate_series(1, %3$s::bigint) n
        cross join lateral (select (%3$s - n + 60) * 1000 as age) past
        join original on number = n %% %4$s
        join %1$s t using (root_id)
      order by n
      """;

  void store(int copies) {
    List<String> statements = new ArrayList<>();
    statements.add(
        "create temporary table original as"
            + " select root_id, row_number() over (order by root_id) - 1 as number from tw_instance");
    statements.add("analyze");
    long now = System.currentTimeMillis();
    for (String table : schema("table_name", "column_name = 'root_id'")) {
      String values =
          schema("column_name", "table_name = '" + table + "'").stream()
              .map(column -> value(column, now))
              .collect(joining(", "));
      statements.add(COPY.formatted(table, values, copies, ORIGINALS));
    }
    // Or the disk would still be busy with the copies during the turns.
    statements.add("checkpoint");
    sql.execute(statements.toArray(String[]::new));
  }

  private List<String> schema(String select, String where) {
    return sql.column(
        "select %s from information_schema.columns where table_schema = 'public' and %s order by ordinal_position"
            .formatted(select, where));
  }

  private static String value(String column, long now) {
    if (column.equals("root_id")) {
      return id(now);
    }
    return "t." + column + (column.endsWith("_time") ? " - age" : "");
  }

  /** An id is a time and a counter of 16 bits in base 32, and then the id of the node. */
  private static String id(long now) {
    String digit =
        "substr('0123456789abcdefghijklmnopqrstuv', ((((%s - age) << 16) >> %s) & 31)::int + 1, 1)";
    return IntStream.rangeClosed(1, ID_DIGITS)
        .mapToObj(place -> digit.formatted(now, 5 * (ID_DIGITS - place)))
        .collect(joining(" || ", "", " || substr(root_id, " + (ID_DIGITS + 1) + ")"));
  }
}
