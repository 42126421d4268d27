package org.tokenway.store.query;

import java.util.Comparator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.HistoricVariableInstance;
import org.tokenway.api.HistoricVariableInstanceQuery;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.Variable;
import org.tokenway.kernel.port.ValueCodec;
import org.tokenway.store.row.ExecutionRow;
import org.tokenway.store.row.InstanceRow;
import org.tokenway.store.row.TaskRow;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.Dialect;
import org.tokenway.store.sql.VariableConditions;

/** Finds variables in the rows of their instances or, if one is named, of a task. */
final class HistoricVariables
    extends UnpackingQuery<
        HistoricVariableInstanceQuery,
        HistoricVariableInstance,
        HistoricVariables.Found,
        ExecutionRow>
    implements HistoricVariableInstanceQuery {
  record Found(
      ExecutionId instance,
      @Nullable String getTaskId,
      String getVariableName,
      Variable variable,
      ValueCodec codec)
      implements HistoricVariableInstance {
    @Override
    public String getProcessInstanceId() {
      return instance.toString();
    }

    @Override
    public @Nullable Object getValue() {
      return codec.decode(getVariableName, variable.encoded());
    }
  }

  private boolean ofTask;

  HistoricVariables(SqlQueries queries) {
    super(
        queries,
        InstanceRow.class,
        "tw_instance",
        Comparator.comparing(Found::instance).thenComparing(Found::getVariableName));
  }

  @Override
  Unpacker<ExecutionRow, Found> unpacker() {
    return (row, results) ->
        row.variables()
            .all()
            .forEach(
                (name, variable) ->
                    results.accept(
                        new Found(
                            row.instanceId(),
                            ofTask ? row.id().toString() : null,
                            name,
                            variable,
                            queries.codec())));
  }

  @Override
  HistoricVariableInstance complete(Found found, Search search) {
    long apart = found.variable().apart();
    if (apart == 0) {
      return found;
    }
    byte[] large = search.context().store().values().get(found.instance().withNumber(apart));
    return new Found(
        found.instance(),
        found.getTaskId(),
        found.getVariableName(),
        new Variable(large, apart),
        found.codec());
  }

  @Override
  public HistoricVariableInstanceQuery processInstanceId(String id) {
    return whereId("instance_seq", id);
  }

  @Override
  public HistoricVariableInstanceQuery taskId(String id) {
    ofTask = true;
    from(TaskRow.class, "tw_task");
    return whereId("seq", id);
  }

  @Override
  public HistoricVariableInstanceQuery variableName(String name) {
    Function<Dialect, Clause> present = VariableConditions.present("e.terms", name);
    whereTerms(dialect -> ofTask ? Clause.of("true") : present.apply(dialect));
    return keep(Found::getVariableName, name);
  }

  @Override
  public HistoricVariableInstanceQuery variableValueEquals(String name, @Nullable Object value) {
    Function<Dialect, Clause> equal = VariableConditions.equalTo("e.terms", name, value);
    whereTerms(
        dialect -> {
          if (ofTask) {
            throw new InvalidArgumentException(
                "A task's own variables cannot be searched by value");
          }
          return equal.apply(dialect);
        });
    return keep(Found::getVariableName, name);
  }

  @Override
  public HistoricVariableInstanceQuery orderByProcessInstanceId() {
    return orderBy(Found::instance);
  }

  @Override
  public HistoricVariableInstanceQuery orderByVariableName() {
    return orderBy(Found::getVariableName);
  }
}
