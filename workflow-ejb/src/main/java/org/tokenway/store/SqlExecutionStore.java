package org.tokenway.store;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.Audience;
import org.tokenway.kernel.Correlation;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.ExecutionState;
import org.tokenway.kernel.Phase;
import org.tokenway.kernel.Role;
import org.tokenway.kernel.Subscriber;
import org.tokenway.kernel.Subscription;
import org.tokenway.kernel.port.DefinitionStore;
import org.tokenway.kernel.port.ExecutionStore;
import org.tokenway.store.row.ExecutionRow;
import org.tokenway.store.row.InstanceRow;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.Sql;
import org.tokenway.store.sql.VariableConditions;
import org.tokenway.store.sql.Visibility;

/** Locks roots, and gives each execution the rows that it needs and no others. */
final class SqlExecutionStore extends ExecutionRows implements ExecutionStore {
  private static final String RUNNING_ROOT =
      "tw_instance where root_id = ? and seq = 0 and end_time is null";

  private final List<Clause> writes;

  /** Adds what it saves to {@code writes}. */
  SqlExecutionStore(Sql sql, List<Clause> writes) {
    super(sql);
    this.writes = writes;
  }

  @Override
  public @Nullable ExecutionState lockInstance(String rootId) {
    return lock(instances, Clause.of(RUNNING_ROOT, rootId), true);
  }

  @Override
  public List<ExecutionState> lockWithTask(ExecutionId task) {
    return lockWith(tasks, task, true);
  }

  @Override
  public List<ExecutionState> lockWithElement(ExecutionId element, boolean wait) {
    return lockWith(elements, element, wait);
  }

  private <R extends ExecutionRow> List<ExecutionState> lockWith(
      Rows<R> rows, ExecutionId id, boolean wait) {
    Clause root = Clause.of(RUNNING_ROOT, id.root());
    Sql.Locked<InstanceRow, R> locked =
        sql.tryLockAndRead(InstanceRow.class, root, rows.type(), rows.select(id)).orElse(null);
    if (locked == null && wait) {
      sql.awaitLock(root);
      return lockWith(rows, id, false);
    } else if (locked == null) {
      return List.of();
    }
    ExecutionState instance = instances.stateOf(locked.row());
    return locked.others().isEmpty() || !locked.others().get(0).isLive()
        ? List.of(instance)
        : List.of(instance, rows.stateOf(locked.others().get(0)));
  }

  @Override
  public @Nullable ExecutionState lockDetached(String rootId, boolean wait) {
    return lock(elements, Clause.of("tw_element where root_id = ? and seq = 0", rootId), wait);
  }

  @Override
  public List<ExecutionState> tryLockWhole(Collection<String> rootIds) {
    // The sum keeps the planner from the indexes of all open work, whose size it may not know yet.
    String open = "end_time + 0 is null";
    var all =
        new ArrayList<>(
            ofRoots(
                instances,
                "tw_instance",
                rootIds,
                "seq = 0 and " + open + " for update skip locked"));
    List<String> free = all.stream().map(root -> root.id.root()).toList();
    all.addAll(ofRoots(instances, "tw_instance", free, "seq > 0 and " + open));
    all.addAll(ofRoots(tasks, "tw_task", free, open));
    all.addAll(ofRoots(elements, "tw_element", free, "true"));
    return all;
  }

  private <R extends ExecutionRow> List<ExecutionState> ofRoots(
      Rows<R> rows, String table, Collection<String> rootIds, String condition) {
    if (rootIds.isEmpty()) {
      return List.of();
    }
    String marks = String.join(", ", Collections.nCopies(rootIds.size(), "?"));
    // The range keeps a plan cheap that was made while the table was small enough to scan.
    Clause select =
        Clause.format(
            "select * from " + table + " where {} and {} and " + condition,
            Clause.of(
                "root_id between ? and ?", Collections.min(rootIds), Collections.max(rootIds)),
            new Clause("root_id in (" + marks + ")", List.copyOf(rootIds)));
    return sql.rows(rows.type(), select).stream().map(rows::stateOf).toList();
  }

  private <R extends ExecutionRow> @Nullable ExecutionState lock(
      Rows<R> rows, Clause row, boolean wait) {
    return (wait ? sql.lock(rows.type(), row) : sql.tryLock(rows.type(), row))
        .map(rows::stateOf)
        .orElse(null);
  }

  @Override
  public void save(Execution execution) {
    ExecutionState state = execution.state();
    if (state.role == Role.INSTANCE) {
      instances.save(execution, writes);
      return;
    }
    if (state.task != null) {
      tasks.save(execution, writes);
    }
    if (state.phase == Phase.GONE || execution.task().isPresent()) {
      elements.delete(state.id, writes);
    } else {
      elements.save(execution, writes);
    }
  }

  @Override
  public List<Subscriber> subscribers(
      Subscription subscription, Correlation correlation, int most) {
    var conditions = new ArrayList<>(List.of(Clause.of("e.seq > 0")));
    if (correlation.instance() != null) {
      conditions.add(
          Clause.of(
              "e.root_id = ? and e.instance_seq = ?",
              correlation.instance().root(),
              correlation.instance().number()));
    }
    var ofInstance = new ArrayList<Clause>();
    if (correlation.businessKey() != null) {
      ofInstance.add(Clause.of("i.business_key = ?", correlation.businessKey()));
    }
    correlation
        .variables()
        .forEach(
            (name, value) ->
                ofInstance.add(
                    VariableConditions.equalTo("i.terms", name, value).apply(sql.dialect())));
    if (!ofInstance.isEmpty()) {
      conditions.add(
          Clause.format(
              "(e.root_id, e.instance_seq) in (select i.root_id, i.seq from tw_instance i where i.end_time is null and {})",
              Clause.all(ofInstance)));
    }
    return subscribers(subscription, Clause.all(conditions), most);
  }

  @Override
  public List<Subscriber> startSubscribers(Subscription subscription) {
    return subscribers(subscription, Clause.of("e.seq = 0"), Integer.MAX_VALUE);
  }

  /** Sorts afterwards: asked for the first few in order, a database may walk the whole table. */
  private List<Subscriber> subscribers(Subscription subscription, Clause condition, int most) {
    Clause select =
        Clause.format(
            "select e.root_id, e.seq, e.definition_id, e.node_id from tw_element e where {} and not e.suspended and {} limit "
                + most,
            Clause.of(
                "e.event_name = ? and e.event_kind = ?",
                subscription.name(),
                subscription.kind().name()),
            condition);
    return sql.scalars(Object[].class, select).stream()
        .map(row -> new Subscriber(idOf(row), (String) row[2], (String) row[3]))
        .sorted(Comparator.comparing(Subscriber::id))
        .toList();
  }

  @Override
  public List<String> processesStartedBy(String message) {
    Clause select =
        Clause.of(
            "select definition_id from tw_element where seq = 0 and event_name = ? and event_kind = ?",
            message,
            Subscription.Kind.MESSAGE.name());
    return sql.scalars(String.class, select).stream().map(DefinitionStore::keyOf).toList();
  }

  @Override
  public List<ExecutionId> startGuards(String processKey) {
    Clause select =
        Clause.of(
            "select root_id, seq from tw_element where seq = 0 and job_operation is null"
                + " and definition_id in (select id from tw_definition where process_key = ?) order by root_id",
            processKey);
    return sql.scalars(Object[].class, select).stream().map(SqlExecutionStore::idOf).toList();
  }

  @Override
  public List<DueJob> nextJobs(int most, long dueBy, Collection<String> exceptRoots) {
    Clause select =
        Clause.of(
            "select root_id, seq, ready_time from tw_element where ready_time <= ? and position(root_id in ?) = 0 order by ready_time limit "
                + most,
            dueBy,
            String.join(" ", exceptRoots));
    return sql.scalars(Object[].class, select).stream()
        .map(row -> new DueJob(idOf(row), ((Number) row[2]).longValue()))
        .toList();
  }

  @Override
  public boolean involves(String rootId, Audience audience) {
    return sql.scalars(
            Boolean.class,
            Clause.format(
                "select {}", Visibility.eachRoot(sql.dialect(), Clause.of("?", rootId), audience)))
        .get(0);
  }

  private static ExecutionId idOf(Object[] row) {
    return new ExecutionId((String) row[0], ((Number) row[1]).longValue());
  }
}
