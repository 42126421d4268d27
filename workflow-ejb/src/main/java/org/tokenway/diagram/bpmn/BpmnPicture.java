package org.tokenway.diagram.bpmn;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.diagram.picture.Box;
import org.tokenway.diagram.picture.Connection;
import org.tokenway.diagram.picture.Marker;
import org.tokenway.diagram.picture.Picture;
import org.tokenway.diagram.picture.Shape;
import org.tokenway.model.Association;
import org.tokenway.model.BaseElement;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.FlowContainer;
import org.tokenway.model.FlowNode;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.SequenceFlow;
import org.tokenway.model.activity.Activity;
import org.tokenway.model.activity.CallActivity;
import org.tokenway.model.activity.SubProcess;
import org.tokenway.model.xml.Markup;

/** Makes the picture of a process, and of whatever shares its diagram or its collaboration. */
public final class BpmnPicture {
  private final BpmnModel model;
  private final Plane plane;
  private final Artifacts artifacts;
  private final List<Connection> connections = new ArrayList<>();

  private BpmnPicture(BpmnModel model, Plane plane) {
    this.model = model;
    this.plane = plane;
    artifacts = new Artifacts(model, plane);
  }

  /** Returns a picture with the file's layout if that places every node, or else with none. */
  public static Picture of(BpmnModel model, ProcessModel process) {
    return Plane.of(model, process)
        .map(plane -> new BpmnPicture(model, plane).picture(process))
        .filter(Picture::isPlaced)
        .orElseGet(() -> new BpmnPicture(model, Plane.NONE).picture(process));
  }

  private Picture picture(ProcessModel process) {
    Map<String, ProcessModel> unpooled = new LinkedHashMap<>();
    model.processes().forEach(each -> unpooled.put(each.id(), each));
    List<Shape> shapes = new ArrayList<>();
    for (Markup collaboration : collaborations(process)) {
      for (Markup participant : Xml.children(collaboration, "participant")) {
        Shape pool = frame(participant, Shape.Kind.POOL);
        if (!plane.exists() || pool.bounds() != null) {
          ProcessModel inner = unpooled.remove(Xml.ref(participant, "processRef"));
          boolean many = !Xml.children(participant, "participantMultiplicity").isEmpty();
          boolean open = inner != null && (!plane.exists() || isDrawn(inner));
          shapes.add(
              pool.with(Marker.PARALLEL, many)
                  .holding(inner != null && open ? content(inner, connections) : List.of()));
        }
      }
      shapes.addAll(artifacts.shapesIn(collaboration));
      connections.addAll(artifacts.linesIn(collaboration));
    }
    for (ProcessModel other : unpooled.values()) {
      if (other.id().equals(process.id()) || isDrawn(other)) {
        shapes.addAll(content(other, connections));
      }
    }
    return new Picture(nameOrId(process), shapes, connections);
  }

  private List<Markup> collaborations(ProcessModel process) {
    List<Markup> all = Xml.children(model, "collaboration");
    if (plane.exists()) {
      return all;
    }
    return all.stream()
        .filter(
            collaboration ->
                Xml.children(collaboration, "participant").stream()
                    .anyMatch(pool -> Xml.ref(pool, "processRef").equals(process.id())))
        .limit(1)
        .toList();
  }

  private boolean isDrawn(ProcessModel process) {
    return process.elements().stream().anyMatch(element -> plane.boundsOf(element.id()) != null);
  }

  private Shape frame(Markup element, Shape.Kind kind) {
    return plane.place(Shape.of(Xml.value(element, "id"), kind, Xml.value(element, "name")));
  }

  /** Returns the shapes in a process or sub-process, and adds its connections to a list. */
  private List<Shape> content(FlowContainer container, List<Connection> lines) {
    Markup markup = container.header().source().markup();
    List<Shape> shapes = new ArrayList<>();
    Map<String, FlowNode> nodes = new HashMap<>();
    for (FlowNode node : container.elements(FlowNode.class)) {
      nodes.put(node.id(), node);
      shapes.add(shapeOf(node, lines));
      if (!(node instanceof FlowContainer)) {
        shapes.addAll(artifacts.shapesIn(node.header().source().markup()));
        lines.addAll(artifacts.linesIn(node.header().source().markup()));
      }
    }
    for (SequenceFlow flow : container.elements(SequenceFlow.class)) {
      Connection.Kind kind = kindOf(flow, nodes.get(flow.sourceRef()));
      lines.add(
          plane.place(
              Connection.of(flow.id(), kind, flow.sourceRef(), flow.targetRef(), flow.name())));
    }
    for (Association built : container.elements(Association.class)) {
      if (built.header().source().markup() == null) {
        Connection.Kind kind = Connection.Kind.DIRECTED_ASSOCIATION;
        lines.add(Connection.of(built.id(), kind, built.sourceRef(), built.targetRef(), null));
      }
    }
    shapes.addAll(artifacts.shapesIn(markup));
    lines.addAll(artifacts.linesIn(markup));
    return inLanes(Xml.children(markup, "laneSet"), shapes);
  }

  private static Connection.Kind kindOf(SequenceFlow flow, @Nullable FlowNode source) {
    if (source != null && flow.id().equals(source.node().defaultFlow())) {
      return Connection.Kind.DEFAULT_FLOW;
    }
    boolean conditional =
        flow.condition() != null || !Xml.children(flow, "conditionExpression").isEmpty();
    return conditional && source instanceof Activity
        ? Connection.Kind.CONDITIONAL_FLOW
        : Connection.Kind.FLOW;
  }

  private Shape shapeOf(FlowNode node, List<Connection> lines) {
    // An author who drew an activity and left it blank meant it so.
    String label = plane.exists() || node instanceof SubProcess ? node.name() : nameOrId(node);
    Shape shape = plane.place(Nodes.shapeOf(model, node, label));
    if (node instanceof SubProcess inner) {
      boolean collapsed =
          plane.exists()
              ? !plane.isExpanded(node.id()) && !showsContent(inner)
              : inner.elements().isEmpty();
      if (collapsed) {
        lines.addAll(artifacts.linesIn(inner.header().source().markup()));
      }
      return shape
          .with(Marker.COLLAPSED, collapsed)
          .holding(content(inner, collapsed ? new ArrayList<>() : lines));
    }
    if (node instanceof CallActivity) {
      Markup called = artifacts.follow(node.header().source().markup(), "calledElement");
      String callee = called == null ? "" : called.name().getLocalPart();
      return callee.startsWith("global")
          ? shape.with(Nodes.symbolOfTask(callee))
          : shape
              .with(Marker.COLLAPSED, !plane.isExpanded(node.id()))
              .with(Marker.EXPANDED, plane.isExpanded(node.id()));
    }
    return shape;
  }

  /** Many tools omit {@code isExpanded}, so what lies inside the bounds decides. */
  private boolean showsContent(SubProcess inner) {
    Box frame = plane.boundsOf(inner.id());
    List<Box> drawn =
        inner.elements().stream()
            .flatMap(element -> Stream.ofNullable(plane.boundsOf(element.id())))
            .toList();
    return frame != null && !drawn.isEmpty() && drawn.stream().allMatch(frame::overlaps);
  }

  /** Returns the lanes, each with its shapes, and then the shapes that are in none. */
  private List<Shape> inLanes(List<Markup> laneSets, List<Shape> shapes) {
    Map<String, Shape> left = new HashMap<>();
    shapes.forEach(shape -> left.put(shape.id(), shape));
    List<Shape> all = lanes(laneSets, left);
    shapes.stream().filter(shape -> left.containsKey(shape.id())).forEach(all::add);
    return all;
  }

  private List<Shape> lanes(List<Markup> laneSets, Map<String, Shape> left) {
    List<Shape> lanes = new ArrayList<>();
    for (Markup set : laneSets) {
      for (Markup element : Xml.children(set, "lane")) {
        List<Shape> members = lanes(Xml.children(element, "childLaneSet"), left);
        for (Markup ref : Xml.children(element, "flowNodeRef")) {
          Optional.ofNullable(left.remove(ref.text().strip())).ifPresent(members::add);
        }
        Shape lane = frame(element, Shape.Kind.LANE);
        lanes.addAll(
            plane.exists() && lane.bounds() == null ? members : List.of(lane.holding(members)));
      }
    }
    return lanes;
  }

  private static String nameOrId(BaseElement element) {
    return requireNonNullElse(element.name(), element.id());
  }
}
