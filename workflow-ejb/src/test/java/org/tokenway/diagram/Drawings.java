package org.tokenway.diagram;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.tokenway.converter.BpmnXMLConverter;
import org.tokenway.converter.BytesStreamSource;
import org.tokenway.diagram.picture.Shape;
import org.tokenway.model.BpmnModel;
import org.tokenway.testing.Bpmn;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** Makes diagrams and reads their SVG. */
final class Drawings {
  private Drawings() {}

  static BpmnModel read(byte[] file) {
    return new BpmnXMLConverter().convertToBpmnModel(new BytesStreamSource(file));
  }

  static Diagram diagram(String... content) {
    return Diagram.of(read(Bpmn.document(content).getBytes(UTF_8)), "p");
  }

  static Element parse(String svg) {
    try {
      return DocumentBuilderFactory.newDefaultNSInstance()
          .newDocumentBuilder()
          .parse(new InputSource(new StringReader(svg)))
          .getDocumentElement();
    } catch (Exception e) {
      throw new AssertionError("Not well-formed", e);
    }
  }

  static List<Element> descendants(Element parent, String name) {
    NodeList all = parent.getElementsByTagName(name);
    return IntStream.range(0, all.getLength())
        .mapToObj(index -> (Element) all.item(index))
        .toList();
  }

  /** Returns the group of each shape and line, by the id of its element. */
  static Map<String, Element> drawn(String svg) {
    Map<String, Element> groups = new HashMap<>();
    descendants(parse(svg), "g").stream()
        .filter(group -> group.hasAttribute("data-element-id"))
        .forEach(group -> groups.put(group.getAttribute("data-element-id"), group));
    return groups;
  }

  static List<String> values(Element parent, String attribute) {
    return descendants(parent, "*").stream()
        .filter(element -> element.hasAttribute(attribute))
        .map(element -> element.getAttribute(attribute))
        .toList();
  }

  static List<String> lines(Element parent) {
    return descendants(parent, "tspan").stream().map(Element::getTextContent).toList();
  }

  static Shape shape(Diagram diagram, String id) {
    return diagram.picture().visibleShapes().stream()
        .filter(shape -> shape.id().equals(id))
        .findFirst()
        .orElseThrow();
  }
}
