package org.tokenway.converter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.xml.Namespaces;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;

/** Documents for tests, and ways to look at them. */
public final class Documents {
  private Documents() {}

  /** Returns a document whose content starts on line 2, with {@code v} as the vendor prefix. */
  public static String definitions(String content) {
    return "<definitions xmlns='%s' xmlns:v='%s' xmlns:acme='urn:acme' targetNamespace='urn:test'>\n%s</definitions>"
        .formatted(Namespaces.BPMN, Namespaces.ACTIVITI, content);
  }

  public static String process(String content) {
    return definitions("<process id='p'>" + content + "</process>");
  }

  public static BpmnModel read(String document) {
    return new BpmnXMLConverter().convertToBpmnModel(new StringStreamSource("test.bpmn", document));
  }

  static BpmnModel read(byte[] document) {
    return new BpmnXMLConverter().convertToBpmnModel(new BytesStreamSource("test.bpmn", document));
  }

  /** Returns a document with a little of everything. */
  public static String order() {
    try {
      StreamSource source = new ResourceStreamSource("org/tokenway/converter/order.bpmn");
      return new String(source.read(Integer.MAX_VALUE), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static <T> T element(BpmnModel model, String id, Class<T> type) {
    return model.processes().get(0).allElements().stream()
        .filter(element -> element.id().equals(id))
        .map(type::cast)
        .findFirst()
        .orElseThrow();
  }

  /** Lists every element, attribute and text in order, as the JDK's DOM parser sees them. */
  static List<String> outline(byte[] document) throws Exception {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
    factory.setCoalescing(true);
    factory.setIgnoringComments(true);
    List<String> lines = new ArrayList<>();
    outline(factory.newDocumentBuilder().parse(new ByteArrayInputStream(document)), lines);
    return lines;
  }

  private static void outline(Node parent, List<String> lines) {
    for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node.getNodeType() == Node.ELEMENT_NODE) {
        Set<String> attributes = new TreeSet<>();
        NamedNodeMap all = node.getAttributes();
        for (int i = 0; i < all.getLength(); i++) {
          Node each = all.item(i);
          if (!XMLConstants.XMLNS_ATTRIBUTE_NS_URI.equals(each.getNamespaceURI())) {
            attributes.add(
                each.getNamespaceURI() + " " + each.getNodeName() + "=" + each.getNodeValue());
          }
        }
        lines.add(node.getNamespaceURI() + " " + node.getNodeName() + " " + attributes);
        outline(node, lines);
        lines.add("end");
      } else if (node.getNodeType() == Node.TEXT_NODE && !node.getNodeValue().isBlank()) {
        lines.add(node.getNodeValue());
      }
    }
  }
}
