package org.tokenway.kernel;

import java.util.List;
import java.util.Map;
import org.tokenway.api.ExecutionListener;
import org.tokenway.api.TaskListener;

/**
 * What the kernel does around a node's behaviour, in this order.
 *
 * @param inputs set before it starts
 * @param onStart told when it starts
 * @param onTask told of its task's events, by event name
 * @param outputs set when it completes
 * @param onEnd told when it completes or is cancelled
 */
public record Hooks(
    List<Mapping> inputs,
    List<ExecutionListener> onStart,
    Map<String, List<TaskListener>> onTask,
    List<Mapping> outputs,
    List<ExecutionListener> onEnd) {
  public static final Hooks NONE = new Hooks(List.of(), List.of(), Map.of(), List.of(), List.of());
}
