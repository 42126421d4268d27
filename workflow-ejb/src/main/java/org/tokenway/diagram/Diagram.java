package org.tokenway.diagram;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.diagram.bpmn.BpmnPicture;
import org.tokenway.diagram.layout.Layout;
import org.tokenway.diagram.net.NetPicture;
import org.tokenway.diagram.picture.Marks;
import org.tokenway.diagram.picture.Picture;
import org.tokenway.diagram.picture.Shape;
import org.tokenway.diagram.svg.Svg;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.net.Net;

/** A picture that is laid out, and can be drawn any number of times, by any number of threads. */
public final class Diagram {
  private final Picture picture;

  /** By the id of a shape, the ids of what is in it and is not drawn. */
  private final Map<String, List<String>> unseen = new HashMap<>();

  private Diagram(Picture picture) {
    this.picture = picture;
    picture.visibleShapes().stream()
        .filter(shape -> shape.visibleChildren().isEmpty())
        .forEach(shape -> unseen.put(shape.id(), inside(shape).toList()));
  }

  private static Stream<String> inside(Shape shape) {
    return shape.children().stream()
        .flatMap(child -> Stream.concat(Stream.of(child.id()), inside(child)));
  }

  /** Shows a net. Its tasks have no shapes but those of their activities. */
  public static Diagram of(Net net) {
    Diagram diagram = of(NetPicture.of(net));
    for (Net.Activity activity : net.activities()) {
      diagram.unseen.put(
          activity.label().id(), activity.tasks().stream().map(task -> task.label().id()).toList());
    }
    return diagram;
  }

  /** Uses the picture's own layout if every shape has bounds, and otherwise computes one. */
  public static Diagram of(Picture picture) {
    return new Diagram(Layout.complete(picture));
  }

  /**
   * Shows a process, with the pools that it collaborates with.
   *
   * @throws ObjectNotFoundException if the model has no such process
   */
  public static Diagram of(BpmnModel model, String processId) {
    if (model.rootElement(processId).orElse(null) instanceof ProcessModel process) {
      return of(BpmnPicture.of(model, process));
    }
    throw new ObjectNotFoundException("The model has no process with the id '" + processId + "'");
  }

  /** Returns the picture, with the place of every shape, line and label. */
  public Picture picture() {
    return picture;
  }

  /** Returns an SVG document. It has no XML declaration, so it can also stand in a page. */
  public String toSvg(Marks marks) {
    var notes = new HashMap<String, String>();
    unseen.forEach(
        (id, parts) -> notes.put(id, notesOf(Stream.concat(Stream.of(id), parts.stream()), marks)));
    marks.notes().forEach(notes::putIfAbsent);
    notes.values().removeIf(String::isBlank);
    return Svg.draw(picture, new Marks(marks.states(), notes));
  }

  private static String notesOf(Stream<String> ids, Marks marks) {
    return ids.map(marks.notes()::get).filter(Objects::nonNull).collect(joining(" + "));
  }
}
