package org.tokenway.diagram.svg;

import static org.tokenway.diagram.svg.Canvas.FAINT;
import static org.tokenway.diagram.svg.Canvas.INK;
import static org.tokenway.diagram.svg.Canvas.PAPER;
import static org.tokenway.diagram.svg.Canvas.join;

import java.util.List;
import org.tokenway.diagram.picture.Box;
import org.tokenway.diagram.picture.Marker;
import org.tokenway.diagram.picture.Point;
import org.tokenway.diagram.picture.Shape;
import org.tokenway.diagram.picture.Symbol;
import org.tokenway.diagram.picture.Text;

/** Draws the outline, icons and label of each kind of shape. */
final class Shapes {
  private static final double CORNER = 9;
  private static final double INSET = 4;
  private static final double ICON_ROW = 23;
  private static final double MARKER_ROW = 17;

  private final Canvas canvas;

  Shapes(Canvas canvas) {
    this.canvas = canvas;
  }

  void draw(Shape shape, String fill) {
    switch (shape.kind()) {
      case START_EVENT, CATCH_EVENT, THROW_EVENT, END_EVENT -> event(shape, fill);
      case GATEWAY -> gateway(shape, fill);
      case TASK, CALL, SUB_PROCESS, EVENT_SUB_PROCESS, TRANSACTION -> activity(shape, fill);
      case DATA_OBJECT -> dataObject(shape);
      case DATA_STORE -> dataStore(shape.box());
      case ANNOTATION -> annotation(shape);
      case GROUP -> group(shape);
      case POOL, LANE -> band(shape);
    }
    canvas.label(shape.label(), shape.labelBounds());
  }

  /** Draws the bare outline of a node, a margin away from its bounds. */
  void outline(Shape shape, double margin, Object... attributes) {
    Box box = shape.box().grown(shape.kind() == Shape.Kind.GATEWAY ? margin * 1.4 : margin);
    Point centre = box.centre();
    if (shape.kind().isEvent()) {
      canvas.circle(centre, Math.max(0, Math.min(box.width(), box.height()) / 2), attributes);
    } else if (shape.kind() == Shape.Kind.GATEWAY) {
      canvas.path(
          join(
              "M",
              centre.x(),
              box.y(),
              box.right(),
              centre.y(),
              centre.x(),
              box.bottom(),
              box.x(),
              centre.y(),
              "Z"),
          attributes);
    } else {
      canvas.rect(box, CORNER + margin, attributes);
    }
  }

  private void event(Shape shape, String fill) {
    boolean ends = shape.kind() == Shape.Kind.END_EVENT;
    boolean between = !ends && shape.kind() != Shape.Kind.START_EVENT;
    String dashes = shape.has(Marker.NON_INTERRUPTING) ? "5 3.5" : "none";
    double weight = between ? 1.2 : 1.5;
    outline(
        shape, 0, "fill", fill, "stroke-width", ends ? 3.5 : weight, "stroke-dasharray", dashes);
    if (between) {
      outline(shape, -3, "stroke-width", weight, "stroke-dasharray", dashes);
    }
    symbol(shape, ends || shape.kind() == Shape.Kind.THROW_EVENT);
  }

  private void gateway(Shape shape, String fill) {
    outline(shape, 0, "fill", fill);
    symbol(shape, false);
  }

  private void symbol(Shape shape, boolean throwing) {
    Box box = shape.box();
    double scale = Math.min(box.width(), box.height()) / shape.kind().at(0, 0).width();
    Icons.draw(canvas, shape.symbol(), box.centre(), scale, throwing);
  }

  private void activity(Shape shape, String fill) {
    Box box = shape.box();
    outline(shape, 0, "fill", fill);
    switch (shape.kind()) {
      case CALL -> canvas.set("stroke-width", 3.5);
      case EVENT_SUB_PROCESS -> canvas.set("stroke-dasharray", "1 3.5");
      case TRANSACTION -> outline(shape, -3.5, "stroke-width", 1.2);
      default -> {}
    }
    boolean hasMarkers = markers(shape);
    if (shape.isFrame()) {
      Text name = Text.fit(shape.label(), box.width() - 20, box.height() / 2);
      canvas.text(name, new Point(box.x() + 10, box.y() + 7), "start");
      return;
    }
    Point corner = new Point(box.x() + 14, box.y() + 13);
    if (shape.kind() == Shape.Kind.EVENT_SUB_PROCESS) {
      canvas.circle(corner, 9, "stroke-width", 1);
    }
    Icons.draw(
        canvas,
        shape.symbol(),
        corner,
        shape.kind() == Shape.Kind.EVENT_SUB_PROCESS ? 0.55 : 0.78,
        false);
    double top = box.y() + (shape.symbol() == Symbol.NONE ? 2 : ICON_ROW);
    double bottom = box.bottom() - (hasMarkers ? MARKER_ROW : 2);
    Text name = Text.fit(shape.label(), box.width() - 2 * INSET, bottom - top);
    double centred = box.centre().y() - name.height() / 2;
    double y = Math.max(top, Math.min(centred, bottom - name.height()));
    canvas.text(name, new Point(box.centre().x(), y), "middle");
  }

  /** Draws the markers at the foot of a shape, and says whether there are any. */
  private boolean markers(Shape shape) {
    List<Marker> markers = Icons.markersOf(shape);
    double x = shape.box().centre().x() - (markers.size() - 1) * MARKER_ROW / 2;
    double y = shape.box().bottom() - (shape.kind() == Shape.Kind.TRANSACTION ? 13 : 10);
    for (Marker marker : markers) {
      Icons.draw(canvas, marker, new Point(x, y));
      x += MARKER_ROW;
    }
    return !markers.isEmpty();
  }

  private void dataObject(Shape shape) {
    Box box = shape.box();
    double fold = Math.min(box.width(), box.height()) / 3;
    Point crease = new Point(box.right() - fold, box.y());
    canvas.path(
        join(
            "M",
            crease,
            "H",
            box.x(),
            "V",
            box.bottom(),
            "H",
            box.right(),
            "V",
            box.y() + fold,
            "Z"),
        "fill",
        PAPER,
        "stroke-width",
        1.2);
    canvas.path(join("M", crease, "v", fold, "h", fold), "stroke-width", 1.2);
    Icons.draw(canvas, shape.symbol(), new Point(box.x() + 9, box.y() + 9), 0.6, false);
    markers(shape);
  }

  private void dataStore(Box box) {
    double depth = box.height() / 8;
    String arc = join("a", box.width() / 2, depth, "0 0 0");
    String front = join(arc, box.width(), 0);
    double side = box.height() - 2 * depth;
    canvas.path(
        join("M", box.x(), box.y() + depth, "v", side, front, "v", -side, arc, -box.width(), "0Z"),
        "fill",
        PAPER,
        "stroke-width",
        1.2);
    for (int disc = 0; disc < 3; disc++) {
      canvas.path(
          join("M", box.x(), box.y() + depth * (1 + 0.6 * disc), front), "stroke-width", 1.2);
    }
  }

  private void annotation(Shape shape) {
    Box box = shape.box();
    canvas.path(
        join("M", box.x() + 12, box.y(), "H", box.x(), "V", box.bottom(), "h12"),
        "stroke",
        FAINT,
        "stroke-width",
        1.2);
    Text text = Text.fit(shape.label(), box.width() - 6, box.height() + 4);
    canvas.text(text, new Point(box.x() + 5, box.centre().y() - text.height() / 2), "start");
  }

  private void group(Shape shape) {
    Box box = shape.box();
    canvas.rect(box, CORNER, "stroke", FAINT, "stroke-width", 1.2, "stroke-dasharray", "9 4 1 4");
    Text name = Text.fit(shape.label(), box.width() - 20, box.height() / 2);
    canvas.text(name, new Point(box.centre().x(), box.y() + INSET), "middle");
  }

  private void band(Shape shape) {
    Box box = shape.box();
    boolean pool = shape.kind() == Shape.Kind.POOL;
    boolean vertical = shape.has(Marker.VERTICAL);
    canvas.rect(box, 0, "stroke", pool ? INK : FAINT, "stroke-width", pool ? 1.2 : 1);
    Box header =
        vertical
            ? new Box(box.x(), box.y(), box.width(), Shape.HEADER)
            : new Box(box.x(), box.y(), Shape.HEADER, box.height());
    boolean closed = pool && shape.children().isEmpty();
    if (pool) {
      canvas.rect(closed ? box : header, 0, "fill", "#f1f3f6", "stroke-width", 1.2);
    }
    Point centre = (closed ? box : header).centre();
    double length = vertical == closed ? box.height() : box.width();
    double breadth = closed ? Math.min(box.width(), box.height()) : Shape.HEADER;
    Text name = Text.fit(shape.label(), length - 2 * INSET, breadth);
    canvas.text(
        name,
        centre.moved(0, -name.height() / 2),
        "middle",
        "transform",
        join("rotate(", vertical == closed ? -90 : 0, centre, ")"));
    markers(shape);
  }
}
