package org.tokenway.store.query;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.Variables;
import org.tokenway.kernel.port.ValueCodec;
import org.tokenway.store.row.InstanceRow;
import org.tokenway.store.row.TaskRow;
import org.tokenway.store.sql.Clause;

/**
 * Reads the variables of a page of tasks: one statement for the instances, one for large values.
 */
final class IncludedVariables {
  private static final int IDS_AT_ONCE = 1_000;

  private final ValueCodec codec;
  private final Map<ExecutionId, Variables> byScope = new HashMap<>();
  private final Map<ExecutionId, byte[]> large = new HashMap<>();

  IncludedVariables(
      Search search, ValueCodec codec, List<TaskRow> tasks, boolean ofInstances, boolean ofTasks) {
    this.codec = codec;
    if (ofTasks) {
      tasks.forEach(task -> byScope.put(task.id(), task.variables()));
    }
    if (ofInstances) {
      select("* from tw_instance", tasks.stream().map(TaskRow::instanceId))
          .flatMap(select -> search.sql().rows(InstanceRow.class, select).stream())
          .forEach(instance -> byScope.put(instance.id(), instance.variables()));
    }
    readLargeValues(search);
  }

  private void readLargeValues(Search search) {
    Stream<ExecutionId> apart =
        byScope.entrySet().stream()
            .flatMap(
                scope ->
                    scope.getValue().all().values().stream()
                        .filter(variable -> variable.apart() != 0)
                        .map(variable -> scope.getKey().withNumber(variable.apart())));
    select("root_id, seq, content from tw_value", apart)
        .flatMap(select -> search.sql().scalars(Object[].class, select).stream())
        .forEach(
            row -> large.put(new ExecutionId((String) row[0], (Long) row[1]), (byte[]) row[2]));
  }

  private static Stream<Clause> select(String columnsAndTable, Stream<ExecutionId> ids) {
    return Lists.partition(ids.distinct().toList(), IDS_AT_ONCE).stream()
        .map(
            some ->
                Clause.format(
                    "select " + columnsAndTable + " e where {}",
                    FilteredQuery.hasAnyId("seq", some)));
  }

  /** Returns the variables of a task or instance; none if they were not asked for. */
  Map<String, @Nullable Object> of(ExecutionId scope) {
    var encoded = new LinkedHashMap<String, byte[]>();
    byScope
        .getOrDefault(scope, new Variables())
        .all()
        .forEach(
            (name, variable) -> {
              byte[] bytes =
                  variable.apart() == 0
                      ? variable.encoded()
                      : large.get(scope.withNumber(variable.apart()));
              // Another transaction may have removed a large value between the two statements.
              if (bytes != null) {
                encoded.put(name, bytes);
              }
            });
    return Collections.unmodifiableMap(
        Maps.<String, byte[], @Nullable Object>transformEntries(
            encoded, (name, bytes) -> codec.decode(requireNonNull(name), requireNonNull(bytes))));
  }
}
