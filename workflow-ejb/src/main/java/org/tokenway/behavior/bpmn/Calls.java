package org.tokenway.behavior.bpmn;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Expression;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.behavior.CallActivityBehavior;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.DefinitionStore;
import org.tokenway.model.activity.CallActivity;

/** Compiles a call activity. */
record Calls(Compilation compilation, CallActivity model) {
  ActivityBehavior behavior() {
    return new CallActivityBehavior(
        callee(),
        businessKey(),
        variables(model.inheritVariables(), model.in()),
        variables(model.returnVariables(), model.out()),
        model.activity().exceptionMappings());
  }

  private Function<Execution, ProcessDefinition> callee() {
    CallActivity.Binding binding = model.target().binding();
    Expression key = compilation.expression(model, model.target().key());
    ToIntFunction<Execution> version =
        compilation.wholeNumber(
            model, "calledElementVersion", requireNonNullElse(model.target().version(), "0"));
    return caller -> {
      String sought = String.valueOf(key.getValue(caller)).strip();
      DefinitionStore definitions = caller.context().store().definitions();
      Optional<ProcessDefinition> found =
          switch (binding) {
            case LATEST -> definitions.latest(sought);
            case DEPLOYMENT -> definitions.beside(sought, caller.getProcessDefinitionId());
            case VERSION -> definitions.byVersion(sought, version.applyAsInt(caller));
          };
      String which =
          switch (binding) {
            case LATEST -> "";
            case DEPLOYMENT -> " with its caller";
            case VERSION -> " in that version";
          };
      return found.orElseThrow(
          () ->
              new ObjectNotFoundException(
                  "Process '"
                      + sought
                      + "', which "
                      + caller.place()
                      + " calls, is not deployed"
                      + which));
    };
  }

  private Function<Execution, @Nullable String> businessKey() {
    if (model.businessKey() == null) {
      return model.inheritBusinessKey() ? Execution::getProcessBusinessKey : caller -> null;
    }
    Expression key =
        compilation.checked(
            "bad-value",
            model,
            model.businessKey(),
            constant -> Texts.optionalName("The business key", constant));
    return caller -> Objects.toString(key.getValue(caller), null);
  }

  private Function<Execution, Map<String, ?>> variables(
      boolean all, List<CallActivity.Mapping> mappings) {
    var sources = new LinkedHashMap<String, Function<Execution, @Nullable Object>>();
    for (CallActivity.Mapping mapping : mappings) {
      compilation.variableName(model, mapping.target());
      String expression = mapping.sourceExpression();
      sources.put(
          mapping.target(),
          expression != null
              ? compilation.expression(model, expression)::getValue
              : compilation.expressionOrVariable(
                  model, requireNonNullElse(mapping.source(), mapping.target())));
    }
    return from -> {
      Map<String, @Nullable Object> values = all ? from.getVariables() : new LinkedHashMap<>();
      values.putAll(Hookups.evaluate(sources, from));
      return values;
    };
  }
}
