package org.tokenway.kernel;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A process, activity, event or gateway, ready to run. Nodes differ only in their behaviour.
 *
 * @param id unique in its graph
 * @param name the label
 * @param type the name of its element, such as {@code userTask}; null for a node that the compiler
 *     added, which history and events leave out
 * @param behavior what it does
 * @param join how it waits for several tokens; null if each token starts it
 * @param incoming the edges that lead to it
 * @param outgoing the edges that leave it, in the order of the model
 * @param hooks what the kernel does when it starts and ends
 * @param async where it continues in a job
 * @param catchers the events that it waits for or reacts to
 * @param compensatedBy the node that undoes a completed run of it
 */
public record Node(
    String id,
    @Nullable String name,
    @Nullable String type,
    ActivityBehavior behavior,
    @Nullable Join join,
    List<Edge> incoming,
    List<Edge> outgoing,
    Hooks hooks,
    Async async,
    List<Catcher> catchers,
    @Nullable String compensatedBy) {

  /**
   * Returns the id of a node that the compiler adds for an element. No element can have such an id.
   */
  public static String helperId(String elementId, String purpose) {
    return helperPrefix(elementId) + purpose + ")";
  }

  /** Returns what the ids of all helper nodes of an element begin with. */
  public static String helperPrefix(String elementId) {
    return elementId + " (";
  }

  /** Returns the id of the element that a node stands for, or helps. */
  public static String elementIdOf(String nodeId) {
    int suffix = nodeId.indexOf(" (");
    return suffix < 0 ? nodeId : nodeId.substring(0, suffix);
  }

  @Override
  public String toString() {
    return requireNonNullElse(type, "node") + " '" + id + "'";
  }
}
