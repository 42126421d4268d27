package org.tokenway.behavior.net;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.WorkingCalendar;
import org.tokenway.behavior.signing.Ids;
import org.tokenway.kernel.Candidates;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.port.ExpressionParser;
import org.tokenway.model.net.Net;
import org.tokenway.spi.ApplicationBeans;
import org.tokenway.spi.NodeEvent;

/**
 * Compiles Fire Workflow nets to the same graph as BPMN.
 *
 * @param expressions parses their conditions
 * @param beans has their handlers and listeners
 * @param aliases other names for those
 * @param nodeListeners told of each {@link NodeEvent}
 * @param calendar counts their business time
 */
public record NetCompiler(
    ExpressionParser expressions,
    ApplicationBeans beans,
    Map<String, String> aliases,
    List<Consumer<NodeEvent>> nodeListeners,
    WorkingCalendar calendar) {
  /**
   * Compiles a net whose shape has passed its checks.
   *
   * @param problems told of each problem and warning
   */
  public ProcessGraph compile(
      Net net, String definitionId, String resourceName, Consumer<ModelProblem> problems) {
    return new NetCompilation(this, net, resourceName, problems).graph(definitionId);
  }

  /** Returns who may start a net: everybody, unless its extended attributes name some. */
  public static Candidates startersOf(Net net) {
    Map<String, String> attributes = net.label().attributes();
    return new Candidates(
        Set.copyOf(Ids.of(attributes.get("TOKENWAY.starterUsers"))),
        Set.copyOf(Ids.of(attributes.get("TOKENWAY.starterGroups"))));
  }
}
