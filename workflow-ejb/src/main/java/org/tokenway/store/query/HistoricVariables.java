package org.tokenway.store.query;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.HistoricVariableInstance;
import org.tokenway.api.HistoricVariableInstanceQuery;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.Variable;
import org.tokenway.kernel.port.ValueCodec;
import org.tokenway.store.row.InstanceRow;
import org.tokenway.store.sql.VariableConditions;

/** Finds variables in the rows of their instances. */
final class HistoricVariables
    extends UnpackingQuery<
        HistoricVariableInstanceQuery,
        HistoricVariableInstance,
        HistoricVariables.Found,
        InstanceRow>
    implements HistoricVariableInstanceQuery {
  record Found(ExecutionId instance, String getVariableName, Variable variable, ValueCodec codec)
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

  HistoricVariables(SqlQueries queries) {
    super(
        queries,
        InstanceRow.class,
        "tw_instance",
        Comparator.comparing(Found::instance).thenComparing(Found::getVariableName));
  }

  @Override
  Unpacker<InstanceRow, Found> unpacker() {
    return (row, results) ->
        row.variables()
            .all()
            .forEach(
                (name, variable) ->
                    results.accept(new Found(row.id(), name, variable, queries.codec())));
  }

  @Override
  HistoricVariableInstance complete(Found found, Search search) {
    long apart = found.variable().apart();
    if (apart == 0) {
      return found;
    }
    byte[] large = search.context().store().values().get(found.instance().withNumber(apart));
    return new Found(
        found.instance(), found.getVariableName(), new Variable(large, apart), found.codec());
  }

  @Override
  public HistoricVariableInstanceQuery processInstanceId(String id) {
    return whereId("seq", id);
  }

  @Override
  public HistoricVariableInstanceQuery variableName(String name) {
    whereTerms(VariableConditions.present("e.terms", name));
    return keep(Found::getVariableName, name);
  }

  @Override
  public HistoricVariableInstanceQuery variableValueEquals(String name, @Nullable Object value) {
    whereTerms(VariableConditions.equalTo("e.terms", name, value));
    return keep(Found::getVariableName, name);
  }

  @Override
  public HistoricVariableInstanceQuery orderByProcessInstanceId() {
    return orderBy(Found::getProcessInstanceId);
  }

  @Override
  public HistoricVariableInstanceQuery orderByVariableName() {
    return orderBy(Found::getVariableName);
  }
}
