package org.tokenway.store;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tokenway.kernel.port.DefinitionStore;
import org.tokenway.kernel.port.Housekeeping;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.Sql;

/** Counts and removes rows, table by table. */
record JpaHousekeeping(Sql sql) implements Housekeeping {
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
  public void purge(String rootId) {
    BY_ROOT.forEach(table -> sql.execute("delete from " + table + " where root_id = ?", rootId));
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
