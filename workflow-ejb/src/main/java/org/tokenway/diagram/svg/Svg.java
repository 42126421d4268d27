package org.tokenway.diagram.svg;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.diagram.picture.Box;
import org.tokenway.diagram.picture.Connection;
import org.tokenway.diagram.picture.Marks;
import org.tokenway.diagram.picture.Picture;
import org.tokenway.diagram.picture.Shape;
import org.tokenway.diagram.picture.Text;

/** Writes an SVG document that has no script, style sheet, id or reference. */
public final class Svg {
  private static final double MARGIN = 20;

  private final Canvas canvas = new Canvas();
  private final Shapes shapes = new Shapes(canvas);
  private final Lines lines;
  private final Marks marks;

  private Svg(Picture picture, Marks marks) {
    lines = new Lines(canvas, picture.connections());
    this.marks = marks;
  }

  /** Draws a picture whose layout is complete. */
  public static String draw(Picture picture, Marks marks) {
    return new Svg(picture, marks).document(picture);
  }

  private String document(Picture picture) {
    List<Shape> all = picture.visibleShapes();
    List<Note> notes = notes(all, picture.connections());
    Box view = extent(all, picture.connections(), notes).grown(MARGIN);
    canvas.open("svg", "xmlns", "http://www.w3.org/2000/svg", "role", "img");
    canvas.set("viewBox", Canvas.join(view.x(), view.y(), view.width(), view.height()));
    canvas.set("width", view.width(), "height", view.height());
    canvas.set("font-family", "Arial, Helvetica, 'Liberation Sans', sans-serif");
    canvas.set("fill", "none", "stroke", Canvas.INK, "stroke-width", 1.5);
    canvas.set("stroke-linecap", "round", "stroke-linejoin", "round");
    canvas.title(picture.title());
    canvas.rect(view, 0, "fill", Canvas.PAPER, "stroke", "none");
    // From back to front: frames by size, lines, nodes, what sits on a node, and notes.
    all.stream()
        .filter(Shape::isFrame)
        .sorted(Comparator.comparingDouble(frame -> -frame.box().width() * frame.box().height()))
        .forEach(this::shape);
    picture.connections().stream().sorted(Comparator.comparing(this::isTaken)).forEach(this::line);
    all.stream()
        .filter(shape -> !shape.isFrame())
        .sorted(Comparator.comparing(shape -> shape.host() != null))
        .forEach(this::shape);
    notes.forEach(note -> States.note(canvas, note.shape(), note.text(), note.box()));
    canvas.close();
    return canvas.finish();
  }

  private static Box extent(List<Shape> all, List<Connection> connections, List<Note> notes) {
    List<Box> boxes = new ArrayList<>(notes.stream().map(Note::box).toList());
    for (Shape shape : all) {
      boxes.add(shape.box());
      Optional.ofNullable(shape.labelBounds()).ifPresent(boxes::add);
    }
    for (Connection line : connections) {
      boxes.addAll(line.segments());
      Optional.ofNullable(line.labelBounds()).ifPresent(boxes::add);
    }
    return boxes.stream().reduce(Box::union).orElse(new Box(0, 0, 0, 0));
  }

  private record Note(Shape shape, String text, Box box) {}

  private List<Note> notes(List<Shape> all, List<Connection> connections) {
    var taken = new ArrayList<Box>();
    all.stream().filter(shape -> !shape.isFrame()).map(Shape::box).forEach(taken::add);
    Stream.concat(
            all.stream().map(Shape::labelBounds), connections.stream().map(Connection::labelBounds))
        .filter(Objects::nonNull)
        .forEach(taken::add);
    var notes = new ArrayList<Note>();
    for (Shape shape : all) {
      String text = marks.notes().get(shape.id());
      if (text != null) {
        Box box = States.boxOf(shape, text, taken);
        notes.add(new Note(shape, text, box));
        taken.add(box);
      }
    }
    return notes;
  }

  private void shape(Shape shape) {
    Marks.State state = marks.stateOf(shape).orElse(null);
    begin(shape.id(), shape.kind(), state);
    if (!shape.label().isEmpty() && !shape.isFrame()) {
      canvas.title(shape.label());
    }
    if (state != null && state != Marks.State.FINISHED) {
      shapes.outline(
          shape, 4, "stroke", States.colourOf(state), "stroke-width", 3, "opacity", 0.55);
    }
    shapes.draw(shape, state == null || shape.isFrame() ? Canvas.PAPER : States.tintOf(state));
    if (state != null) {
      States.badge(canvas, shape, state);
    }
    canvas.close();
  }

  private void line(Connection line) {
    begin(line.id(), line.kind(), isTaken(line) ? Marks.State.FINISHED : null);
    lines.draw(line, isTaken(line));
    canvas.close();
  }

  private boolean isTaken(Connection line) {
    return marks.states().containsKey(line.id());
  }

  private void begin(String id, Enum<?> kind, Marks.@Nullable State state) {
    canvas.open("g", "data-element-id", Text.clean(id), "data-kind", nameOf(kind));
    if (state != null) {
      canvas.set("data-state", nameOf(state));
    }
  }

  static String nameOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
