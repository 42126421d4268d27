package org.tokenway.diagram.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.components.ComponentOrderingStrategy;
import org.eclipse.elk.alg.layered.options.EdgeLabelSideSelection;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.alg.layered.options.OrderingStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeLabelPlacement;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.options.PortAlignment;
import org.eclipse.elk.core.options.PortConstraints;
import org.eclipse.elk.core.options.PortSide;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkPort;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import org.tokenway.diagram.picture.Point;
import org.tokenway.diagram.picture.Text;

/** Places a graph with ELK's layered algorithm. No other class refers to ELK. */
final class ElkLayout {
  /** Past this size the better placement of nodes takes too long. */
  private static final int SMALL = 300;

  private final ElkNode root = ElkGraphUtil.createGraph();
  private final Map<Cell, ElkNode> nodes = new HashMap<>();
  private final Map<Cell, ElkPort> entrances = new HashMap<>();

  private ElkLayout() {}

  /**
   * Sets the place of each cell and the route of each link.
   *
   * @param inLanes whether {@link Lanes} comes next, which needs free aisles through all the parts
   */
  static void place(Graph graph, boolean inLanes) {
    // ELK finds its options as services, and the calling thread's loader may not see them.
    LayoutMetaDataService.getInstance(ElkLayout.class.getClassLoader());
    var layout = new ElkLayout();
    layout.configure(graph.size() <= SMALL, inLanes);
    graph.cells.forEach(layout::add);
    List<ElkEdge> edges = graph.links.stream().map(link -> layout.add(link, graph)).toList();

    new LayeredLayoutProvider().layout(layout.root, new NullElkProgressMonitor());
    layout.nodes.forEach(
        (cell, node) -> {
          cell.x = node.getX();
          cell.y = node.getY();
        });
    for (int index = 0; index < edges.size(); index++) {
      graph.links.get(index).route = route(edges.get(index).getSections().get(0));
    }
  }

  private void configure(boolean small, boolean inLanes) {
    root.setProperty(LayeredOptions.DIRECTION, Direction.RIGHT)
        .setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.ORTHOGONAL)
        .setProperty(LayeredOptions.PADDING, new ElkPadding(0))
        .setProperty(LayeredOptions.SEPARATE_CONNECTED_COMPONENTS, !inLanes)
        .setProperty(LayeredOptions.ASPECT_RATIO, 0.01) // Stacks unconnected parts.
        .setProperty(
            LayeredOptions.CONSIDER_MODEL_ORDER_COMPONENTS, ComponentOrderingStrategy.MODEL_ORDER)
        .setProperty(LayeredOptions.CONSIDER_MODEL_ORDER_STRATEGY, OrderingStrategy.PREFER_EDGES)
        .setProperty(
            LayeredOptions.NODE_PLACEMENT_STRATEGY,
            small ? NodePlacementStrategy.NETWORK_SIMPLEX : NodePlacementStrategy.BRANDES_KOEPF)
        .setProperty(LayeredOptions.THOROUGHNESS, small ? 7 : 1)
        .setProperty(LayeredOptions.EDGE_LABELS_SIDE_SELECTION, EdgeLabelSideSelection.ALWAYS_UP)
        .setProperty(LayeredOptions.SPACING_NODE_NODE, 36.0)
        .setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 44.0)
        .setProperty(LayeredOptions.SPACING_EDGE_NODE, 24.0)
        .setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, inLanes ? 40.0 : 22.0)
        .setProperty(LayeredOptions.SPACING_EDGE_EDGE, 18.0)
        .setProperty(LayeredOptions.SPACING_NODE_SELF_LOOP, 22.0)
        .setProperty(LayeredOptions.SPACING_COMPONENT_COMPONENT, 40.0)
        .setProperty(LayeredOptions.SPACING_PORT_PORT, 0.0);
  }

  private void add(Cell cell) {
    ElkNode node = ElkGraphUtil.createNode(root);
    node.setDimensions(cell.content.width(), cell.content.height());
    node.setProperty(
            LayeredOptions.PORT_CONSTRAINTS,
            cell.hasGuests() ? PortConstraints.FIXED_POS : PortConstraints.FIXED_SIDE)
        .setProperty(
            LayeredOptions.PORT_ALIGNMENT_DEFAULT,
            cell.shape().kind().isActivity() ? PortAlignment.DISTRIBUTED : PortAlignment.CENTER);
    nodes.put(cell, node);
  }

  private ElkEdge add(Link link, Graph graph) {
    // Lines may merge on their way in. If they also did on their way out, one could not tell
    // which source leads to which target.
    ElkPort target =
        link.to.side() == Link.Side.LEFT
            ? entrances.computeIfAbsent(link.to.cell(), cell -> port(link.to))
            : port(link.to);
    ElkEdge edge = ElkGraphUtil.createSimpleEdge(port(link.from), target);
    edge.setProperty(LayeredOptions.PRIORITY_STRAIGHTNESS, graph.straightness(link));

    if (!link.connection.label().isEmpty()) {
      // This only keeps room free. A label in the middle would put two more bends in its line.
      Text text = Text.outside(link.connection.label());
      ElkLabel label = ElkGraphUtil.createLabel(link.connection.label(), edge);
      label.setDimensions(text.width(), text.height());
      label.setProperty(LayeredOptions.EDGE_LABELS_PLACEMENT, EdgeLabelPlacement.HEAD);
    }
    return edge;
  }

  private ElkPort port(Link.End end) {
    ElkPort port = ElkGraphUtil.createPort(nodes.get(end.cell()));
    port.setLocation(end.port().x(), end.port().y());
    port.setProperty(
        LayeredOptions.PORT_SIDE,
        switch (end.side()) {
          case TOP -> PortSide.NORTH;
          case RIGHT -> PortSide.EAST;
          case BOTTOM -> PortSide.SOUTH;
          case LEFT -> PortSide.WEST;
        });
    return port;
  }

  private static List<Point> route(ElkEdgeSection section) {
    List<Point> route = new ArrayList<>();
    route.add(new Point(section.getStartX(), section.getStartY()));
    section.getBendPoints().forEach(bend -> route.add(new Point(bend.getX(), bend.getY())));
    route.add(new Point(section.getEndX(), section.getEndY()));
    return route;
  }
}
