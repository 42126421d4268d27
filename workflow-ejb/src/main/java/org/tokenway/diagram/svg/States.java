package org.tokenway.diagram.svg;

import static org.tokenway.diagram.svg.Canvas.PAPER;

import java.util.List;
import java.util.stream.Stream;
import org.tokenway.diagram.picture.Box;
import org.tokenway.diagram.picture.Marks;
import org.tokenway.diagram.picture.Point;
import org.tokenway.diagram.picture.Shape;
import org.tokenway.diagram.picture.Text;

/** Draws marks. Each state has a sign of its own, so that it can be told without its colour. */
final class States {
  private static final double RADIUS = 8;
  private static final double WIDEST_NOTE = 140;

  private States() {}

  static String colourOf(Marks.State state) {
    return switch (state) {
      case FINISHED -> "#2e7d4f";
      case ACTIVE -> "#1c64d1";
      case FAILED -> "#c62828";
    };
  }

  static String tintOf(Marks.State state) {
    return switch (state) {
      case FINISHED -> "#edf7f0";
      case ACTIVE -> "#e3eeff";
      case FAILED -> "#fdeaea";
    };
  }

  /** Draws a tick, a play sign or an exclamation mark at the top right of a shape. */
  static void badge(Canvas canvas, Shape shape, Marks.State state) {
    Box box = shape.box();
    double inset = shape.kind() == Shape.Kind.GATEWAY ? box.width() / 6 : 2;
    Point centre = new Point(box.right() - inset, box.y() + inset);
    canvas.open("g", "data-icon", Svg.nameOf(state), "stroke", PAPER);
    canvas.set("transform", Canvas.join("translate(", centre, ")"));
    canvas.circle(new Point(0, 0), RADIUS, "fill", colourOf(state));
    switch (state) {
      case FINISHED -> canvas.path("M-3.5 0L-1 3 3.5-3", "stroke-width", 1.8);
      case ACTIVE -> canvas.path("M-2-3L3.5 0-2 3Z", "fill", PAPER);
      case FAILED -> canvas.path("M0-4V.5M0 4V4.1", "stroke-width", 2.2);
    }
    canvas.close();
  }

  /**
   * Returns the space for a note. It stands on the top border and ends short of the badge, unless
   * it would cover something there and can stand beside or below the shape.
   */
  static Box boxOf(Shape shape, String note, List<Box> taken) {
    double width = Math.max(2 * RADIUS, textOf(note).width() + 12);
    double height = 2 * RADIUS + 1;
    Box box = shape.box();
    double top = box.y() - (shape.kind().isActivity() ? 11 : 18);
    Box above = new Box(box.right() - 14 - width, top, width, height);
    double lower = box.centre().y() + 4;
    return Stream.of(
            above,
            new Box(box.x() - width - 1, lower, width, height),
            new Box(box.right() + 1, lower, width, height),
            above.moved(0, box.bottom() + 1 - top))
        .filter(
            place -> taken.stream().noneMatch(other -> !other.equals(box) && other.overlaps(place)))
        .findFirst()
        .orElse(above);
  }

  static void note(Canvas canvas, Shape shape, String note, Box box) {
    Text text = textOf(note);
    canvas.open("g", "data-note-for", Text.clean(shape.id()));
    canvas.rect(box, RADIUS, "fill", "#fff4d6", "stroke", "#a87900", "stroke-width", 1);
    canvas.text(text, box.centre().moved(0, -text.height() / 2), "middle");
    canvas.close();
  }

  private static Text textOf(String note) {
    return Text.fit(Text.clean(note), WIDEST_NOTE, 13);
  }
}
