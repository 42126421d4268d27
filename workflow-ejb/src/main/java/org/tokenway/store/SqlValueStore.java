package org.tokenway.store;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.port.ValueStore;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.Sql;

/** Keeps large values, and writes each at most once in a flush, however often it was set. */
final class SqlValueStore implements ValueStore {
  private static final String BY_ID = " where root_id = ? and seq = ?";

  private final Sql sql;
  private final Map<ExecutionId, byte[]> pending = new LinkedHashMap<>();
  private final Set<ExecutionId> added = new HashSet<>();
  private final List<ExecutionId> removed = new ArrayList<>();

  SqlValueStore(Sql sql) {
    this.sql = sql;
  }

  @Override
  public byte[] get(ExecutionId id) {
    return Optional.ofNullable(pending.get(id)).orElseGet(() -> read(id));
  }

  private byte[] read(ExecutionId id) {
    return sql
        .scalars(
            byte[].class, Clause.of("select content from tw_value" + BY_ID, id.root(), id.number()))
        .stream()
        .findFirst()
        .orElseThrow(
            () ->
                new ObjectNotFoundException(
                    "A variable of instance "
                        + id.root()
                        + " was removed while it was being read"));
  }

  @Override
  public void put(ExecutionId id, byte[] encoded, boolean isNew) {
    pending.put(id, encoded);
    if (isNew) {
      added.add(id);
    }
  }

  @Override
  public void remove(ExecutionId id) {
    pending.remove(id);
    if (!added.remove(id)) {
      removed.add(id);
    }
  }

  void flush(List<Clause> writes) {
    pending.forEach(
        (id, content) ->
            writes.add(
                Clause.of(
                    added.contains(id)
                        ? "insert into tw_value (content, root_id, seq) values (?, ?, ?)"
                        : "update tw_value set content = ?" + BY_ID,
                    content,
                    id.root(),
                    id.number())));
    removed.forEach(
        id -> writes.add(Clause.of("delete from tw_value" + BY_ID, id.root(), id.number())));
    pending.clear();
    added.clear();
    removed.clear();
  }
}
