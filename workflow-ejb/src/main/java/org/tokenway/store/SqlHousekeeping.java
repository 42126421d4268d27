package org.tokenway.store;

import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tokenway.kernel.port.DefinitionStore;
import org.tokenway.kernel.port.Housekeeping;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.Sql;

/** Counts and removes rows, table by table. */
record SqlHousekeeping(Sql sql) implements Housekeeping {
  private static final int ROOTS_AT_ONCE = 1_000;

  /** The instances come last, since the others are found through them. */
  private static final List<String> BY_ROOT =
      List.of(
          "tw_task",
          "tw_element",
          "tw_value",
          "tw_ledger",
          "tw_trail",
          "tw_copy",
          "tw_attachment",
          "tw_start_key",
          "tw_instance");

  private static final List<String> OTHERS =
      List.of(
          "tw_deployment",
          "tw_resource",
          "tw_definition",
          "tw_batch",
          "tw_batch_item",
          "tw_user",
          "tw_group",
          "tw_membership",
          "tw_substitute");

  @Override
  public Map<String, Long> rowCounts() {
    var counts = new TreeMap<String, Long>();
    Stream.concat(BY_ROOT.stream(), OTHERS.stream())
        .forEach(
            table -> counts.put(table, sql.number(Clause.of("select count(*) from " + table))));
    return Collections.unmodifiableMap(counts);
  }

  @Override
  public Set<String> endedAmong(List<String> ids) {
    return inParts(ids)
        .flatMap(
            some ->
                sql
                    .scalars(
                        String.class,
                        Clause.format(
                            "select root_id from tw_instance where {} and seq = 0 and end_time + 0 is not null",
                            some))
                    .stream())
        .collect(Collectors.toSet());
  }

  @Override
  public void purge(List<String> rootIds) {
    inParts(rootIds)
        .forEach(
            some ->
                sql.write(
                    BY_ROOT.stream()
                        .map(table -> Clause.format("delete from " + table + " where {}", some))
                        .toList()));
  }

  private Stream<Clause> inParts(List<String> rootIds) {
    return Lists.partition(rootIds, ROOTS_AT_ONCE).stream().map(some -> Clause.in("root_id", some));
  }

  @Override
  public void purgeEnded(String definitionId) {
    String roots =
        "select i.root_id from tw_instance i where i.node_id = ? and i.end_time is not null and i.definition_id = ? and i.seq = 0";
    BY_ROOT.forEach(
        table ->
            sql.execute(
                "delete from " + table + " where root_id in (" + roots + ")",
                DefinitionStore.keyOf(definitionId),
                definitionId));
  }
}
