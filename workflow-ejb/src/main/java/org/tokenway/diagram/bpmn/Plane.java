package org.tokenway.diagram.bpmn;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tokenway.diagram.picture.Box;
import org.tokenway.diagram.picture.Connection;
import org.tokenway.diagram.picture.Marker;
import org.tokenway.diagram.picture.Point;
import org.tokenway.diagram.picture.Shape;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.FlowElement;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.xml.Markup;

/** One diagram of a document: where its author put each element. */
final class Plane {
  /** The plane of a picture that is to be laid out. */
  static final Plane NONE = new Plane(List.of());

  private static final double FARTHEST = 1e9;

  private final Map<String, Markup> drawn = new HashMap<>();

  private Plane(List<Markup> elements) {
    elements.forEach(element -> drawn.putIfAbsent(Xml.ref(element, "bpmnElement"), element));
    drawn.remove("");
  }

  /** Returns the plane that shows most of a process, if any shows some of it. */
  static Optional<Plane> of(BpmnModel model, ProcessModel process) {
    Set<String> ids = process.elements().stream().map(FlowElement::id).collect(Collectors.toSet());
    ToLongFunction<Plane> shown =
        plane -> plane.drawn.keySet().stream().filter(ids::contains).count();
    return Xml.children(model, "BPMNDiagram").stream()
        .flatMap(diagram -> Xml.children(diagram, "BPMNPlane").stream())
        .map(plane -> new Plane(plane.children()))
        .filter(plane -> shown.applyAsLong(plane) > 0)
        .max(Comparator.comparingLong(shown));
  }

  boolean exists() {
    return !drawn.isEmpty();
  }

  /** Says whether something that a picture can do without belongs in it. */
  boolean shows(String id) {
    return !exists() || drawn.containsKey(id);
  }

  @Nullable Box boundsOf(String id) {
    return bounds(drawn.get(id));
  }

  boolean isExpanded(String id) {
    return Xml.isTrue(drawn.get(id), "isExpanded");
  }

  Shape place(Shape shape) {
    Markup element = drawn.get(shape.id());
    Box bounds = bounds(element);
    // Some tools deny that a pool is horizontal although they draw it so.
    boolean vertical =
        shape.kind().isBand()
            && Xml.isFalse(element, "isHorizontal")
            && bounds != null
            && bounds.height() > bounds.width();
    return shape.at(bounds).labelledAt(labelOf(element)).with(Marker.VERTICAL, vertical);
  }

  Connection place(Connection connection) {
    Markup element = drawn.get(connection.id());
    List<Point> waypoints =
        Xml.children(element, "waypoint").stream()
            .map(point -> new Point(number(point, "x"), number(point, "y")))
            .toList();
    boolean usable = waypoints.stream().noneMatch(point -> Double.isNaN(point.x() + point.y()));
    return connection.through(usable ? waypoints : List.of()).labelledAt(labelOf(element));
  }

  private static @Nullable Box labelOf(@Nullable Markup element) {
    List<Markup> labels = Xml.children(element, "BPMNLabel");
    return labels.isEmpty() ? null : bounds(labels.get(0));
  }

  private static @Nullable Box bounds(@Nullable Markup element) {
    return Xml.children(element, "Bounds").stream()
        .map(
            at ->
                new Box(
                    number(at, "x"), number(at, "y"), number(at, "width"), number(at, "height")))
        .filter(box -> box.width() > 0 && box.height() > 0 && !Double.isNaN(box.x() + box.y()))
        .findFirst()
        .orElse(null);
  }

  /** Returns NaN for what cannot be a coordinate, so that the element counts as not placed. */
  private static double number(Markup element, String attribute) {
    try {
      double number = Double.parseDouble(Xml.value(element, attribute));
      return Math.abs(number) < FARTHEST ? number : Double.NaN;
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }
}
