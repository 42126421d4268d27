package org.tokenway.kernel;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ExecutionListener;
import org.tokenway.api.VariableScope;

/**
 * A way from one node to another in the same scope.
 *
 * @param id unique in its graph
 * @param source the id of the node that it leaves
 * @param target the id of the node that it leads to
 * @param condition null if it has none
 * @param isDefault whether it is taken when, and only when, no sibling is
 * @param listeners told when a token takes it
 * @param weight the value that it gives a token; 1 in BPMN
 * @param isLoop whether it is a net's way back, which is no part of any split or join
 */
public record Edge(
    String id,
    String source,
    String target,
    @Nullable Predicate<VariableScope> condition,
    boolean isDefault,
    List<ExecutionListener> listeners,
    int weight,
    boolean isLoop) {}
