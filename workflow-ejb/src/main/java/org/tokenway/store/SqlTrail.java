package org.tokenway.store;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.Edge;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.Operation;
import org.tokenway.kernel.Variable;
import org.tokenway.kernel.port.Trail;
import org.tokenway.store.row.TrailPage;
import org.tokenway.store.row.TrailRow;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.Table;

/**
 * Collects a command's trail: one row for each instance that it works on, and more if one fills.
 */
final class SqlTrail implements Trail {
  private final Map<ExecutionId, TrailPage> open = new LinkedHashMap<>();
  private final List<TrailRow> full = new ArrayList<>();

  @Override
  public void activity(Execution execution) {
    pageFor(execution).addActivity(execution);
  }

  @Override
  public void flowTaken(Execution token, Edge edge) {
    pageFor(token).addFlow(token, edge.id());
  }

  @Override
  public void variableChanged(Execution scope, String name, @Nullable Variable variable) {
    pageFor(scope).addVariable(scope, name, variable);
  }

  @Override
  public void operation(Execution subject, Operation operation) {
    pageFor(subject).addOperation(subject, operation);
  }

  private TrailPage pageFor(Execution execution) {
    execution.context().noteChange();
    ExecutionId instance = execution.id().withNumber(execution.state().instance);
    TrailPage page = open.get(instance);
    if (page == null || !page.accepts(execution.context().caller())) {
      if (page != null) {
        full.add(page.toRow());
      }
      page = new TrailPage(execution);
      open.put(instance, page);
    }
    return page;
  }

  void flush(Table<TrailRow> table, List<Clause> writes) {
    full.forEach(row -> writes.add(table.insert(row)));
    open.values().forEach(page -> writes.add(table.insert(page.toRow())));
    full.clear();
    open.clear();
  }
}
