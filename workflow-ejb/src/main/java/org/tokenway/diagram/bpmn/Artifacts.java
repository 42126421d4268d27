package org.tokenway.diagram.bpmn;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tokenway.diagram.picture.Connection;
import org.tokenway.diagram.picture.Marker;
import org.tokenway.diagram.picture.Shape;
import org.tokenway.diagram.picture.Symbol;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.xml.Markup;
import org.tokenway.model.xml.Namespaces;

/** Makes the shapes and lines that explain a process: data, annotations, groups and messages. */
final class Artifacts {
  private final Plane plane;
  private final Map<String, Markup> byId = new HashMap<>();

  Artifacts(BpmnModel model, Plane plane) {
    this.plane = plane;
    Markup document = model.header().source().markup();
    if (document != null) {
      index(document);
    }
  }

  private void index(Markup element) {
    if (element.name().getNamespaceURI().equals(Namespaces.BPMN)) {
      byId.putIfAbsent(Xml.value(element, "id"), element);
      element.children().forEach(this::index);
    }
  }

  /** Returns the element that an attribute refers to. */
  @Nullable Markup follow(@Nullable Markup element, String attribute) {
    String ref = Xml.ref(element, attribute);
    return ref.isEmpty() ? null : byId.get(ref);
  }

  /** Returns the shapes directly in a process, node or collaboration. */
  List<Shape> shapesIn(@Nullable Markup parent) {
    List<Shape> shapes = new ArrayList<>();
    for (Markup child : parent == null ? List.<Markup>of() : parent.children()) {
      if (Xml.is(child, "ioSpecification")) {
        shapes.addAll(shapesIn(child));
      }
      Shape shape = shapeOf(child);
      if (shape != null
          && (plane.exists() ? plane.boundsOf(shape.id()) != null : isAlwaysDrawn(child))) {
        shapes.add(plane.place(shape));
      }
    }
    return shapes;
  }

  /** A group has no meaning without its place, and a bare data object is only a variable. */
  private static boolean isAlwaysDrawn(Markup element) {
    return Set.of("textAnnotation", "dataObjectReference", "dataStoreReference")
        .contains(element.name().getLocalPart());
  }

  private @Nullable Shape shapeOf(Markup element) {
    String id = Xml.value(element, "id");
    return switch (element.name().getLocalPart()) {
      case "textAnnotation" ->
          Shape.of(
              id,
              Shape.Kind.ANNOTATION,
              Xml.children(element, "text").stream().map(Markup::allText).collect(joining()));
      case "group" ->
          Shape.of(id, Shape.Kind.GROUP, Xml.value(follow(element, "categoryValueRef"), "value"));
      case "dataStoreReference" ->
          data(Shape.Kind.DATA_STORE, element, follow(element, "dataStoreRef"));
      case "dataObjectReference" ->
          data(Shape.Kind.DATA_OBJECT, element, follow(element, "dataObjectRef"));
      case "dataObject" -> data(Shape.Kind.DATA_OBJECT, element, element);
      case "dataInput" -> data(Shape.Kind.DATA_OBJECT, element, element).with(Symbol.INPUT);
      case "dataOutput" -> data(Shape.Kind.DATA_OBJECT, element, element).with(Symbol.OUTPUT);
      default -> null;
    };
  }

  private static Shape data(Shape.Kind kind, Markup element, @Nullable Markup definition) {
    String name = Xml.value(Xml.value(element, "name").isEmpty() ? definition : element, "name");
    String states =
        Xml.children(element, "dataState").stream()
            .map(state -> "[" + Xml.value(state, "name") + "]")
            .filter(state -> state.length() > 2 && !name.contains(state))
            .collect(joining());
    return Shape.of(Xml.value(element, "id"), kind, name + "\n" + states)
        .with(Marker.PARALLEL, Xml.isTrue(definition, "isCollection"));
  }

  /** Returns the associations and message flows directly in a process, node or collaboration. */
  List<Connection> linesIn(@Nullable Markup parent) {
    List<Connection> lines = new ArrayList<>();
    String owner = Xml.value(parent, "id");
    for (Markup child : parent == null ? List.<Markup>of() : parent.children()) {
      String id = Xml.value(child, "id");
      Connection.Kind data = Connection.Kind.DIRECTED_ASSOCIATION;
      switch (child.name().getLocalPart()) {
        case "association" -> lines.add(line(child, direction(child)));
        case "messageFlow" -> lines.add(line(child, Connection.Kind.MESSAGE));
        case "dataInputAssociation" ->
            Xml.children(child, "sourceRef")
                .forEach(
                    ref -> lines.add(Connection.of(id, data, ref.text().strip(), owner, null)));
        case "dataOutputAssociation" ->
            Xml.children(child, "targetRef")
                .forEach(
                    ref -> lines.add(Connection.of(id, data, owner, ref.text().strip(), null)));
        default -> {}
      }
    }
    return lines.stream().filter(line -> plane.shows(line.id())).map(plane::place).toList();
  }

  private static Connection line(Markup element, Connection.Kind kind) {
    return Connection.of(
        Xml.value(element, "id"),
        kind,
        Xml.ref(element, "sourceRef"),
        Xml.ref(element, "targetRef"),
        Xml.value(element, "name"));
  }

  private Connection.Kind direction(Markup association) {
    Markup source = follow(association, "sourceRef");
    boolean toHandler =
        source != null
            && Xml.is(source, "boundaryEvent")
            && Xml.isTrue(follow(association, "targetRef"), "isForCompensation");
    return switch (Xml.value(association, "associationDirection")) {
      case "Both" -> Connection.Kind.TWO_WAY_ASSOCIATION;
      case "One" -> Connection.Kind.DIRECTED_ASSOCIATION;
      default -> toHandler ? Connection.Kind.DIRECTED_ASSOCIATION : Connection.Kind.ASSOCIATION;
    };
  }
}
