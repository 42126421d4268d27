package org.tokenway.behavior;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.VariableScope;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Start;
import org.tokenway.kernel.Step;

/**
 * The body around an activity that runs several times. It freezes its input and keeps counters, so
 * that completing one instance never looks at the others.
 *
 * @param activity the node to repeat
 * @param sequential whether the instances run one after another
 * @param input how many there are, and what each is given
 * @param completion evaluated as each completes, seeing its variables; true cancels the rest
 * @param output where their results go
 */
public record MultiInstanceBehavior(
    String activity,
    boolean sequential,
    Input input,
    Predicate<VariableScope> completion,
    @Nullable Output output)
    implements ActivityBehavior {
  /** The variable that holds an instance's index, unless the model names another. */
  public static final String LOOP_COUNTER = "loopCounter";

  private static final String COUNT = "count";
  private static final String COMPLETED = "completed";
  private static final String INDEX = "index";

  /**
   * What the instances are made from. At least one of the first two is given.
   *
   * @param cardinality their number
   * @param collection their elements
   * @param elementVariable the variable that holds an instance's element
   * @param indexVariable the variable that holds its index
   */
  public record Input(
      @Nullable ToIntFunction<Execution> cardinality,
      @Nullable Function<Execution, List<?>> collection,
      @Nullable String elementVariable,
      String indexVariable) {}

  /**
   * How results are collected.
   *
   * @param element the variable of each instance that holds its result
   * @param collection the variable that receives the results of those that completed, in their
   *     order
   */
  public record Output(String element, String collection) {}

  @Override
  public Step enter(Execution body) {
    List<?> elements = input.collection() == null ? List.of() : input.collection().apply(body);
    int count =
        input.cardinality() == null ? elements.size() : input.cardinality().applyAsInt(body);
    int limit = body.context().limits().maxMultiInstances();
    if (count > limit) {
      throw new LimitExceededException(
          "%s would have %d instances, more than the limit of %d (setting maxMultiInstances)"
              .formatted(body.graph().node(activity), count, limit));
    }
    if (input.collection() != null && count > elements.size()) {
      throw new ProcessEngineException(
          "%s is to have %d instances, but its collection has only %d elements"
              .formatted(body.graph().node(activity), count, elements.size()));
    }
    if (count == 0) {
      return finish(body, 0, Step.COMPLETE);
    }
    body.remember(COUNT, count);
    body.writeLocal("nrOfInstances", count);
    count(body, count, 0);
    if (sequential && input.elementVariable() != null) {
      inputs(body, count).putAll(elements);
    }
    return Step.start(
        IntStream.range(0, sequential ? 1 : count)
            .mapToObj(index -> instance(index, () -> elements.get(index)))
            .toList());
  }

  @Override
  public Step childEnded(Execution body, Execution instance) {
    int count = body.recall(COUNT, Integer.class).orElseThrow();
    int completed = body.recall(COMPLETED, Integer.class).orElseThrow() + 1;
    count(body, count, completed);
    if (output != null) {
      outputs(body, count)
          .put(
              instance.recall(INDEX, Integer.class).orElseThrow(),
              instance.peekLocal(output.element()));
    }
    if (completion.test(instance.with(Map.of())) || completed == count) {
      return finish(
          body, count, Step.terminate("The completion condition of '" + activity + "' holds"));
    }
    return sequential
        ? Step.start(List.of(instance(completed, () -> inputs(body, count).get(completed))))
        : Step.WAIT;
  }

  private void count(Execution body, int count, int completed) {
    body.remember(COMPLETED, completed);
    body.writeLocal("nrOfCompletedInstances", completed);
    body.writeLocal(
        "nrOfActiveInstances", sequential ? Math.min(1, count - completed) : count - completed);
  }

  private Start instance(int index, Supplier<@Nullable Object> element) {
    return new Start(
        activity,
        instance -> {
          instance.writeLocal(input.indexVariable(), index);
          if (output != null) {
            instance.remember(INDEX, index);
            instance.writeLocal(output.element(), null);
          }
          if (input.elementVariable() != null && input.collection() != null) {
            instance.writeLocal(input.elementVariable(), element.get());
          }
        });
  }

  private Step finish(Execution body, int count, Step step) {
    if (output != null) {
      body.write(output.collection(), outputs(body, count).values());
    }
    return step;
  }

  private static ChunkedList inputs(Execution body, int count) {
    return new ChunkedList(body, "input", count);
  }

  private static ChunkedList outputs(Execution body, int count) {
    return new ChunkedList(body, "output", count);
  }
}
