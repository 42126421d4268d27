package org.tokenway.diagram.svg;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.tokenway.diagram.svg.Canvas.INK;
import static org.tokenway.diagram.svg.Canvas.PAPER;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tokenway.diagram.picture.Marker;
import org.tokenway.diagram.picture.Point;
import org.tokenway.diagram.picture.Shape;
import org.tokenway.diagram.picture.Symbol;

/** The symbols and markers, each drawn around the origin and about 20 wide. */
final class Icons {
  private static final String PENTAGON = "M0-10L10-2.8 6.2 8.6H-6.2L-10-2.8Z";
  private static final String REWIND = "M-1-6.5V6.5L-10 0ZM8-6.5V6.5L-1 0Z";

  /**
   * An icon.
   *
   * @param body closed outlines, which are filled for an event that throws
   * @param lines what is drawn on the body
   */
  private record Icon(String body, String lines) {}

  private Icons() {}

  static void draw(Canvas canvas, Symbol symbol, Point centre, double scale, boolean throwing) {
    if (symbol == Symbol.NONE) {
      return;
    }
    boolean filled = throwing || symbol == Symbol.SEND || symbol == Symbol.OUTPUT;
    double weight =
        switch (symbol) {
          case EXCLUSIVE, PARALLEL -> 3.6;
          case INCLUSIVE, COMPLEX -> 2.6;
          default -> 1.2;
        };
    draw(canvas, symbol, of(symbol), centre, scale, filled, weight);
  }

  /** Returns the markers of a shape that have an icon, in their order. */
  static List<Marker> markersOf(Shape shape) {
    return shape.markers().stream().filter(marker -> of(marker) != null).sorted().toList();
  }

  static void draw(Canvas canvas, Marker marker, Point centre) {
    boolean bold = marker != Marker.COLLAPSED && marker != Marker.COMPENSATION;
    draw(canvas, marker, requireNonNull(of(marker)), centre, 0.7, false, bold ? 2.4 : 1.6);
  }

  private static void draw(
      Canvas canvas,
      Enum<?> name,
      Icon icon,
      Point at,
      double scale,
      boolean filled,
      double weight) {
    canvas.open("g", "data-icon", Svg.nameOf(name), "stroke-width", weight);
    canvas.set("transform", Canvas.join("translate(", at, ") scale(", scale, ")"));
    if (!icon.body.isEmpty()) {
      canvas.path(icon.body, "fill", filled ? INK : PAPER);
    }
    if (!icon.lines.isEmpty()) {
      canvas.path(icon.lines, "stroke", filled ? PAPER : INK);
    }
    canvas.close();
  }

  private static Icon of(Symbol symbol) {
    return switch (symbol) {
      case NONE -> new Icon("", "");
      case MESSAGE, SEND -> new Icon("M-9-6.5H9V6.5H-9Z", "M-9-6.5L0 1 9-6.5");
      case TIMER -> new Icon(circle(10.5), spokes(12, 8.3, 10.5) + "M2-6.5L0 0H5");
      case ERROR -> new Icon("M-8.5 8.5L-3.5-8 3 1 8.5-8.5 3.5 8-3-1Z", "");
      case ESCALATION -> new Icon("M0-10L7 8 0 2-7 8Z", "");
      case CANCEL ->
          new Icon("M0-3.5L5-8.5 8.5-5 3.5 0 8.5 5 5 8.5 0 3.5-5 8.5-8.5 5-3.5 0-8.5-5-5-8.5Z", "");
      case COMPENSATION -> new Icon(REWIND, "");
      case CONDITION -> new Icon("M-7-8.5H7V8.5H-7Z", "M-4.5-5h9m-9 3.3h9m-9 3.4h9m-9 3.3h9");
      case LINK, INPUT, OUTPUT -> new Icon("M-8-3.5H2V-8L10 0 2 8V3.5H-8Z", "");
      case SIGNAL -> new Icon("M0-10L9 6H-9Z", "");
      case TERMINATE -> new Icon(circle(10.5), "");
      case MULTIPLE -> new Icon(PENTAGON, "");
      case PARALLEL_MULTIPLE -> new Icon("M-3-10H3V-3H10V3H3V10H-3V3H-10V-3H-3Z", "");
      case USER ->
          new Icon(
              "M-9 10V6Q-9 1-3 .5H3Q9 1 9 6V10ZM-4.8-4.5a4.8 4.8 0 1 1 9.6 0a4.8 4.8 0 1 1-9.6 0Z",
              "M-5 10V6.5M5 10V6.5");
      case MANUAL ->
          new Icon(
              "M-10-2L-5-7.5H1.5a1.5 1.5 0 0 1 0 3H9a1.5 1.5 0 0 1 0 3H10a1.5 1.5 0 0 1 0 3H8.5"
                  + "a1.5 1.5 0 0 1 0 3H6a1.5 1.5 0 0 1 0 3H-7Q-10 7.5-10 4.5Z",
              "M-4-4.5H2M1-1.5H9M1 1.5H9M1 4.5H6");
      case SERVICE -> new Icon(gear(), circle(3.2));
      case SCRIPT ->
          new Icon("M-4-9H9C0-3 13 3 4 9H-9C0 3-13-3-4-9Z", "M-4-4.5H3M-3.5 0H3.5M-3 4.5H4");
      case BUSINESS_RULE ->
          new Icon("M-10-7.5H10V7.5H-10Z", "M-10-4.5H10M-10-3.5H10M-10 2H10M-4-3.5V7.5");
      case EXCLUSIVE -> new Icon("", "M-7.5-7.5L7.5 7.5M7.5-7.5L-7.5 7.5");
      case PARALLEL -> new Icon("", spokes(4, 0, 11));
      case INCLUSIVE -> new Icon("", circle(11));
      case COMPLEX -> new Icon("", spokes(8, 0, 11.5));
      case EVENT_BASED ->
          new Icon("", circle(14) + circle(11.3) + "M0-7.5L7.1-2.3 4.4 6.1H-4.4L-7.1-2.3Z");
    };
  }

  private static @Nullable Icon of(Marker marker) {
    return switch (marker) {
      case LOOP -> new Icon("", "M3 7.5A8 8 0 1 0-5.5 5.8M-10 6.5H-4.5V1");
      case PARALLEL -> new Icon("", "M-6-7.5v15M0-7.5v15M6-7.5v15");
      case SEQUENTIAL -> new Icon("", "M-7.5-6h15M-7.5 0h15M-7.5 6h15");
      case COMPENSATION -> new Icon(REWIND, "");
      case COLLAPSED -> new Icon("M-9-9H9V9H-9Z", spokes(4, 0, 5.5));
      case AD_HOC -> new Icon("", "M-9 2C-4-9 4 9 9-2");
      case EXPANDED, NON_INTERRUPTING, VERTICAL -> null;
    };
  }

  private static String circle(double radius) {
    String half = Canvas.join("A", radius, radius, "0 1 1");
    return Canvas.join("M", -radius, 0, half, radius, 0, half, -radius, "0Z");
  }

  private static String spokes(int count, double from, double to) {
    return IntStream.range(0, count)
        .mapToObj(spoke -> Canvas.join("M", at(from, spoke, count), "L", at(to, spoke, count)))
        .collect(joining());
  }

  private static String gear() {
    return IntStream.range(0, 32)
        .mapToObj(corner -> Canvas.join(at(corner % 4 < 2 ? 10 : 7.2, corner - 0.5, 32)))
        .collect(joining(" ", "M", "Z"));
  }

  private static Point at(double radius, double step, int steps) {
    double angle = 2 * Math.PI * step / steps;
    return new Point(radius * Math.cos(angle), radius * Math.sin(angle));
  }
}
