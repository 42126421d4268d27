package org.tokenway.behavior;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
  private static final String ADDED = "added";
  private static final String REMOVED = "removed";
  private static final String NEXT = "next";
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
      return finish(body, Step.COMPLETE);
    }
    body.remember(COUNT, count);
    body.writeLocal("nrOfInstances", count);
    count(body, 0, 0);
    if (sequential && input.elementVariable() != null) {
      inputs(body).putAll(elements);
    }
    return Step.start(
        IntStream.range(0, sequential ? 1 : count)
            .mapToObj(index -> instance(index, () -> elements.get(index)))
            .toList());
  }

  @Override
  public Step childEnded(Execution body, Execution instance) {
    count(body, completed(body) + 1, 0);
    if (output != null) {
      outputs(body)
          .put(
              instance.recall(INDEX, Integer.class).orElseThrow(),
              instance.peekLocal(output.element()));
    }
    return goOn(body, instance);
  }

  @Override
  public boolean endsWithNextChild(Execution body) {
    return completed(body) + 1 == size(body);
  }

  private Step goOn(Execution body, Execution viewpoint) {
    if (completed(body) > 0
        && (completion.test(viewpoint.with(Map.of())) || completed(body) == size(body))) {
      return finish(body, Step.terminate("The completion condition of '" + activity + "' holds"));
    } else if (!sequential || !body.contents().isEmpty()) {
      return Step.WAIT;
    }
    int next = unstarted(body).findFirst().orElseThrow();
    body.remember(NEXT, next + 1);
    return Step.start(List.of(instance(next, () -> inputs(body).get(next))));
  }

  /** Returns how many instances there are: completed, running and yet to start. */
  public int size(Execution body) {
    return number(body, COUNT) + number(body, ADDED) - removed(body).size();
  }

  public int completed(Execution body) {
    return number(body, COMPLETED);
  }

  /** Returns the element of each instance that has yet to start, by its index. */
  public Map<Integer, @Nullable Object> waiting(Execution body) {
    var elements = new LinkedHashMap<Integer, @Nullable Object>();
    if (sequential) {
      List<?> all = inputs(body).values();
      unstarted(body)
          .filter(index -> index < all.size())
          .forEach(index -> elements.put(index, all.get(index)));
    }
    return elements;
  }

  /** Returns the step that starts one more instance at once. */
  public Step add(@Nullable Object element, Consumer<Execution> prepare) {
    return Step.decide(
        body -> {
          Start start = instance(number(body, COUNT) + number(body, ADDED), () -> element);
          body.remember(ADDED, number(body, ADDED) + 1);
          resized(body, 1);
          return Step.start(List.of(new Start(activity, start.prepare().andThen(prepare))));
        });
  }

  /**
   * Returns the step that stops counting an instance which has been cancelled, or has yet to start.
   *
   * @param index -1 for one that had started
   * @param viewpoint the instance whose variables the completion condition sees
   */
  public Step discount(int index, Execution viewpoint) {
    return Step.decide(
        body -> {
          body.remember(REMOVED, Stream.concat(removed(body).stream(), Stream.of(index)).toList());
          resized(body, 0);
          return goOn(body, viewpoint);
        });
  }

  private void resized(Execution body, int starting) {
    body.writeLocal("nrOfInstances", size(body));
    count(body, completed(body), starting);
  }

  private void count(Execution body, int completed, int starting) {
    int left = size(body) - completed;
    int running = body.contents().occupancy.getOrDefault(activity, 0) + starting;
    body.remember(COMPLETED, completed);
    body.writeLocal("nrOfCompletedInstances", completed);
    body.writeLocal(
        "nrOfActiveInstances", sequential ? Math.min(Math.max(1, running), left) : left);
  }

  private static IntStream unstarted(Execution body) {
    List<?> removed = removed(body);
    return IntStream.range(Math.max(1, number(body, NEXT)), number(body, COUNT))
        .filter(index -> !removed.contains(index));
  }

  private static List<?> removed(Execution body) {
    return (List<?>) body.recall(REMOVED, Object.class).orElse(List.of());
  }

  private static int number(Execution body, String key) {
    return body.recall(key, Integer.class).orElse(0);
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

  private Step finish(Execution body, Step step) {
    if (output != null) {
      body.write(output.collection(), outputs(body).values());
    }
    return step;
  }

  private static ChunkedList inputs(Execution body) {
    return new ChunkedList(body, "input", number(body, COUNT));
  }

  private static ChunkedList outputs(Execution body) {
    return new ChunkedList(body, "output", number(body, COUNT) + number(body, ADDED));
  }

  @Override
  public List<String> members() {
    return List.of(activity);
  }
}
