package org.tokenway.behavior.bpmn;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.behavior.MultiInstanceBehavior;
import org.tokenway.behavior.StandardLoopBehavior;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.model.activity.Activity;
import org.tokenway.model.activity.Loop;

/** Compiles the body around an activity that repeats. */
record Loops(Compilation compilation) {
  ActivityBehavior bodyOf(Activity activity) {
    if (activity.activity().loop() instanceof Loop.Standard loop) {
      // With neither a condition nor a maximum, the marker only documents that people may repeat
      // it.
      int maximum =
          requireNonNullElse(loop.maximum(), loop.condition() == null ? 1 : Integer.MAX_VALUE);
      return new StandardLoopBehavior(
          activity.id(),
          compilation.condition(activity, requireNonNullElse(loop.condition(), "true")),
          loop.testBefore(),
          maximum);
    }
    var loop = (Loop.MultiInstance) requireNonNull(activity.activity().loop());
    var input =
        new MultiInstanceBehavior.Input(
            loop.cardinality() == null
                ? null
                : compilation.wholeNumber(activity, "loopCardinality", loop.cardinality()),
            loop.collection() == null ? null : collection(activity, loop.collection()),
            compilation.variableName(activity, loop.elementVariable()),
            requireNonNullElse(loop.indexVariable(), MultiInstanceBehavior.LOOP_COUNTER));
    var output =
        loop.outputCollection() == null || loop.outputElement() == null
            ? null
            : new MultiInstanceBehavior.Output(
                loop.outputElement(), compilation.dataNames.variable(loop.outputCollection()));
    return new MultiInstanceBehavior(
        activity.id(),
        loop.sequential(),
        input,
        compilation.condition(activity, requireNonNullElse(loop.completionCondition(), "false")),
        output);
  }

  private Function<Execution, List<?>> collection(Activity activity, String text) {
    Function<Execution, @Nullable Object> source =
        compilation.expressionOrVariable(activity, compilation.dataNames.variable(text.strip()));
    String place = activity.elementName() + " '" + activity.id() + "'";
    return body -> {
      Object value = source.apply(body);
      if (value instanceof Collection<?> elements) {
        return new ArrayList<>(elements);
      } else if (value instanceof Object[] elements) {
        return Arrays.asList(elements);
      }
      throw new ProcessEngineException(
          "The collection %s of %s is %s, not a collection"
              .formatted(
                  text, place, value == null ? "unset" : "a " + value.getClass().getSimpleName()));
    };
  }
}
