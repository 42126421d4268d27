package org.tokenway.store.sql;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import jakarta.persistence.Column;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import org.tokenway.kernel.ExecutionId;

/**
 * Reads and writes the rows of one class, by the {@code Table} and {@code Column} annotations that
 * Jakarta Persistence would use.
 *
 * @param <R> the class
 */
public final class Table<R> {
  private static final Map<Class<?>, Integer> SQL_TYPES =
      Map.of(String.class, Types.VARCHAR, Long.class, Types.BIGINT, byte[].class, Types.VARBINARY);

  private record Mapped(String column, Field field) {}

  private final String name;
  private final Constructor<R> blank;
  private final List<Mapped> columns = new ArrayList<>();
  private final String columnList;
  private final String insert;

  Table(Class<R> type) {
    for (Class<?> each = type; each != null; each = each.getSuperclass()) {
      for (Field field : each.getDeclaredFields()) {
        if (field.isAnnotationPresent(Column.class)) {
          field.setAccessible(true);
          columns.add(new Mapped(field.getAnnotation(Column.class).name(), field));
        }
      }
    }
    var table = type.getAnnotation(jakarta.persistence.Table.class);
    name = table == null ? "" : table.name();
    columnList = columns.stream().map(Mapped::column).collect(joining(", "));
    insert =
        "insert into "
            + name
            + " ("
            + columnList
            + ") values (?"
            + ", ?".repeat(columns.size() - 1)
            + ")";
    try {
      blank = type.getDeclaredConstructor();
      blank.setAccessible(true);
    } catch (NoSuchMethodException mistake) {
      throw new IllegalArgumentException(mistake);
    }
  }

  /** Spells out the star of a select, so that the columns can be read by their positions. */
  Clause withColumns(Clause select) {
    String text = select.text();
    return new Clause(
        "select " + columnList + text.substring(text.indexOf('*') + 1), select.values());
  }

  R read(ResultSet result) throws SQLException {
    try {
      R row = blank.newInstance();
      int position = 0;
      for (Mapped each : columns) {
        each.field().set(row, result.getObject(++position));
      }
      return row;
    } catch (ReflectiveOperationException mistake) {
      throw new IllegalStateException(mistake);
    }
  }

  /** Returns the values of a row's columns, with a {@link Null} for each that has none. */
  public List<Object> valuesOf(R row) {
    var values = new ArrayList<>(columns.size());
    try {
      for (Mapped each : columns) {
        Object value = each.field().get(row);
        values.add(
            value == null
                ? new Null(requireNonNull(SQL_TYPES.get(each.field().getType())))
                : value);
      }
    } catch (IllegalAccessException mistake) {
      throw new IllegalStateException(mistake);
    }
    return values;
  }

  public Clause insert(R row) {
    return new Clause(insert, valuesOf(row));
  }

  /** Returns the statement that sets the columns which differ from what they were, if any does. */
  public Optional<Clause> update(List<Object> before, R row, ExecutionId id) {
    List<Object> after = valuesOf(row);
    var text =
        new StringJoiner(
            " = ?, ", "update " + name + " set ", " = ? where root_id = ? and seq = ?");
    var values = new ArrayList<>();
    for (int index = 0; index < after.size(); index++) {
      if (!Objects.deepEquals(before.get(index), after.get(index))) {
        text.add(columns.get(index).column());
        values.add(after.get(index));
      }
    }
    if (values.isEmpty()) {
      return Optional.empty();
    }
    Collections.addAll(values, id.root(), id.number());
    return Optional.of(new Clause(text.toString(), values));
  }

  public Clause select(ExecutionId id) {
    return Clause.of(
        "select * from " + name + " where root_id = ? and seq = ?", id.root(), id.number());
  }

  public Clause delete(ExecutionId id) {
    return Clause.of(
        "delete from " + name + " where root_id = ? and seq = ?", id.root(), id.number());
  }

  /** The absence of a value, of one of the {@link Types}. */
  record Null(int type) {}
}
