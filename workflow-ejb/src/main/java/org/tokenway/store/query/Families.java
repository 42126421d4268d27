package org.tokenway.store.query;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashSet;
import java.util.List;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.store.sql.Clause;

/** Finds an instance together with those that it has called, at any depth. */
final class Families {
  private Families() {}

  /** Returns the condition that a row, under the alias {@code e}, belongs to one of them. */
  static Clause of(Search search, ExecutionId instance) {
    if (instance.isRoot()) {
      return Clause.of("e.root_id = ?", instance.root());
    }
    var members = new LinkedHashSet<>(List.of(instance.number()));
    Clause later =
        Clause.of(
            "select seq, caller_seq from tw_instance where root_id = ? and seq > ? order by seq",
            instance.root(),
            instance.number());
    for (Object[] row : search.sql().scalars(Object[].class, later)) {
      if (members.contains(((Number) row[1]).longValue())) {
        members.add(((Number) row[0]).longValue());
      }
    }
    return Clause.of(
        members.stream()
            .map(String::valueOf)
            .collect(joining(", ", "e.root_id = ? and e.instance_seq in (", ")")),
        instance.root());
  }
}
