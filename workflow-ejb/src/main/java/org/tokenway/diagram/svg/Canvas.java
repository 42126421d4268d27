package org.tokenway.diagram.svg;

import static java.util.stream.Collectors.joining;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.Arrays;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;
import org.tokenway.diagram.picture.Box;
import org.tokenway.diagram.picture.Point;
import org.tokenway.diagram.picture.Text;

/** Writes SVG elements. Attributes are given as a name, then a value, and so on. */
final class Canvas {
  static final String INK = "#2b3440";
  static final String PAPER = "#ffffff";
  static final String FAINT = "#7b8694";

  private final StringWriter out = new StringWriter();
  private final XMLStreamWriter xml;

  Canvas() {
    try {
      xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
    } catch (XMLStreamException e) {
      throw new IllegalStateException("The JDK has no XML writer", e);
    }
  }

  /** Begins an element, which {@link #close} ends. */
  void open(String name, Object... attributes) {
    write(() -> xml.writeStartElement(name));
    set(attributes);
  }

  /** Adds attributes to the element that was just begun. */
  void set(Object... attributes) {
    for (int index = 0; index < attributes.length; index += 2) {
      String name = attributes[index].toString();
      String value = format(attributes[index + 1]);
      write(() -> xml.writeAttribute(name, value));
    }
  }

  void close() {
    write(xml::writeEndElement);
  }

  void add(String name, Object... attributes) {
    write(() -> xml.writeEmptyElement(name));
    set(attributes);
  }

  void rect(Box box, double radius, Object... attributes) {
    add(
        "rect",
        "x",
        box.x(),
        "y",
        box.y(),
        "width",
        box.width(),
        "height",
        box.height(),
        "rx",
        radius);
    set(attributes);
  }

  void circle(Point centre, double radius, Object... attributes) {
    add("circle", "cx", centre.x(), "cy", centre.y(), "r", radius);
    set(attributes);
  }

  void path(String path, Object... attributes) {
    add("path", "d", path);
    set(attributes);
  }

  void title(String title) {
    open("title");
    write(() -> xml.writeCharacters(title));
    close();
  }

  /**
   * Writes lines of text, downwards from a point.
   *
   * @param anchor {@code start} or {@code middle}: which part of each line is at the point
   */
  void text(Text text, Point top, String anchor, Object... attributes) {
    if (text.lines().isEmpty()) {
      return;
    }
    open("text", "font-size", text.size(), "text-anchor", anchor, "fill", INK, "stroke", "none");
    set(attributes);
    double baseline = top.y() + text.size() * 0.85 + 1;
    for (String line : text.lines()) {
      open("tspan", "x", top.x(), "y", baseline);
      write(() -> xml.writeCharacters(line));
      close();
      baseline += text.lineHeight();
    }
    close();
  }

  /** Writes the label of a line, or one outside a shape, if there is one. */
  void label(String label, @Nullable Box box) {
    if (box != null) {
      text(Text.outside(label, box.width()), new Point(box.centre().x(), box.y()), "middle");
    }
  }

  String finish() {
    write(xml::flush);
    return out.toString();
  }

  /** Joins commands and numbers into a path or a transformation. */
  static String join(Object... parts) {
    return Arrays.stream(parts).map(Canvas::format).collect(joining(" "));
  }

  private static String format(Object value) {
    if (value instanceof Point point) {
      return join(point.x(), point.y());
    }
    return value instanceof Double number
        ? BigDecimal.valueOf(Math.round(number * 100), 2).stripTrailingZeros().toPlainString()
        : value.toString();
  }

  private interface Step {
    void run() throws XMLStreamException;
  }

  private static void write(Step step) {
    try {
      step.run();
    } catch (XMLStreamException e) {
      throw new IllegalStateException("Cannot write SVG", e);
    }
  }
}
