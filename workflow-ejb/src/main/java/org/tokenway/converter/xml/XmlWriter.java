package org.tokenway.converter.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.List;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.TransformerConfigurationException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.sax.SAXTransformerFactory;
import javax.xml.transform.sax.TransformerHandler;
import javax.xml.transform.stream.StreamResult;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.ModelProblem;
import org.tokenway.model.xml.Markup;
import org.tokenway.model.xml.MarkupEvents;
import org.xml.sax.SAXException;

/** Writes a tree as a document in UTF-8. */
public final class XmlWriter {
  private XmlWriter() {}

  /**
   * Returns the document.
   *
   * @throws InvalidModelException if a value holds a character that XML does not allow
   */
  public static byte[] write(String resourceName, Markup root) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.writeBytes("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n".getBytes(UTF_8));
    MarkupEvents events = new MarkupEvents(serializer(bytes));
    try {
      events.play(root);
    } catch (SAXException e) {
      String reason = String.valueOf(e.getMessage());
      throw new InvalidModelException(
          List.of(
              new ModelProblem(
                  "invalid-value", resourceName, 0, events.nearestId(), reason, "Remove it.")));
    }
    bytes.write('\n');
    return bytes.toByteArray();
  }

  /** Unlike the StAX writer, this one keeps line ends in attributes by escaping them. */
  private static TransformerHandler serializer(ByteArrayOutputStream bytes) {
    try {
      TransformerHandler handler =
          ((SAXTransformerFactory) TransformerFactory.newDefaultInstance()).newTransformerHandler();
      handler.getTransformer().setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
      handler.setResult(new StreamResult(bytes));
      return handler;
    } catch (TransformerConfigurationException e) {
      throw new IllegalStateException("The JDK has no XML writer", e);
    }
  }
}
