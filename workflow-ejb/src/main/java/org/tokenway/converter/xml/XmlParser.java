package org.tokenway.converter.xml;

import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.List;
import java.util.MissingResourceException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.ModelProblem;
import org.tokenway.model.xml.Markup;

/**
 * The one parser of documents from outside. It tolerates a DOCTYPE, but loads nothing and expands
 * no entity beyond XML's own five.
 *
 * @param maxBytes the setting {@code maxModelBytes}
 * @param maxDepth the setting {@code maxModelDepth}
 */
public record XmlParser(int maxBytes, int maxDepth) {
  public static final XmlParser DEFAULT = new XmlParser(20 * 1024 * 1024, 200);

  /** Models are walked by recursion, and this much fits a thread's usual stack. */
  private static final int DEEPEST = 500;

  /** With the default limit, this keeps any document within a heap of 256 MB. */
  private static final int BYTES_PER_PART = 32;

  private static final String NAME_THE_ENCODING =
      "Save the file as UTF-8, or name its encoding in the XML declaration.";

  private static final Pattern ENTITY_USE =
      Pattern.compile(
          "(?s)<!--.*?-->|<!\\[CDATA\\[.*?]]>|<\\?.*?\\?>|&(?!#|(?:lt|gt|amp|quot|apos);)([^;&\\s]++);");

  public XmlParser {
    if (maxBytes < 1 || maxBytes == Integer.MAX_VALUE) {
      throw new InvalidArgumentException("maxModelBytes must be positive and under 2 GB");
    }
    if (maxDepth < 1 || maxDepth > DEEPEST) {
      throw new InvalidArgumentException("maxModelDepth must be from 1 to " + DEEPEST);
    }
  }

  /**
   * Returns how many elements and attributes a document may have. Each takes far more room in
   * memory than the least that it can take in a file.
   */
  public int maxParts() {
    return Math.max(maxBytes, DEFAULT.maxBytes) / BYTES_PER_PART;
  }

  public LimitExceededException tooManyParts(String resourceName) {
    return new LimitExceededException(
        "%s has more than %s elements and attributes, a node or flow counting as three. Split it, or raise the setting maxModelBytes."
            .formatted(resourceName, maxParts()));
  }

  /**
   * Returns the root element. Comments and processing instructions are dropped.
   *
   * @param bytes the document, of which one byte more than {@link #maxBytes} is enough to refuse it
   * @throws InvalidModelException if it is not well-formed XML
   * @throws LimitExceededException if it is too large or too deep
   */
  public Markup parse(String resourceName, byte[] bytes) {
    if (bytes.length > maxBytes) {
      throw new LimitExceededException(
          "%s is larger than %s bytes. Split it, or raise the setting maxModelBytes."
              .formatted(resourceName, maxBytes));
    }
    try {
      return read(resourceName, bytes);
    } catch (XMLStreamException e) {
      Location location = e.getLocation();
      throw explained(resourceName, location == null ? 1 : location.getLineNumber(), e);
    } catch (MissingResourceException e) {
      // The JDK has no message for this fault, and fails while looking for one.
      throw malformed(
          resourceName, 1, "The DOCTYPE holds a character that XML does not allow.", "Remove it.");
    }
  }

  /** The JDK's own parser, because a server's may read these properties differently. */
  private static XMLInputFactory factory() {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    // The two settings bound these; the JDK's own bounds differ from release to release.
    factory.setProperty("jdk.xml.maxElementDepth", 0);
    factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
    factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
    return factory;
  }

  private Markup read(String resourceName, byte[] bytes) throws XMLStreamException {
    XMLStreamReader reader = factory().createXMLStreamReader(new ByteArrayInputStream(bytes));

    Charset charset = charset(resourceName, reader.getEncoding());
    refuseUndecodable(resourceName, bytes, charset);
    int parts = 0;
    boolean hasDoctype = false;
    MarkupBuilder tree = new MarkupBuilder();
    while (reader.hasNext()) {
      switch (reader.next()) {
        case XMLStreamConstants.START_ELEMENT -> {
          if (tree.depth() == maxDepth) {
            throw new LimitExceededException(
                "%s, line %s: elements nest deeper than %s levels. Flatten the model, or raise the setting maxModelDepth."
                    .formatted(resourceName, reader.getLocation().getLineNumber(), maxDepth));
          }
          parts += 1 + reader.getAttributeCount() + reader.getNamespaceCount();
          if (parts > maxParts()) {
            throw tooManyParts(resourceName);
          }
          tree.start(reader);
        }
        case XMLStreamConstants.END_ELEMENT -> tree.end();
        case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> tree.text(reader);
        case XMLStreamConstants.DTD -> {
          refuseDeclarations(resourceName, reader);
          hasDoctype = true;
        }
        default -> {}
      }
    }
    if (hasDoctype) {
      refuseEntities(resourceName, new String(bytes, charset));
    }
    return tree.root();
  }

  private static Charset charset(String resourceName, String encoding) {
    try {
      return Charset.forName(encoding);
    } catch (IllegalArgumentException unknown) {
      throw malformed(
          resourceName,
          1,
          "Java does not know the encoding " + encoding + ".",
          "Save it as UTF-8.");
    }
  }

  /**
   * The JDK's parser would print such a fault for UTF-8, and garble the text for other encodings.
   */
  private static void refuseUndecodable(String resourceName, byte[] bytes, Charset charset) {
    ByteBuffer input = ByteBuffer.wrap(bytes);
    CharsetDecoder decoder = charset.newDecoder();
    CharBuffer output = CharBuffer.allocate(8192);
    CoderResult result = CoderResult.OVERFLOW;
    while (result.isOverflow()) {
      result = decoder.decode(input, output.clear(), true);
    }
    if (result.isError()) {
      throw malformed(
          resourceName,
          lineAfter(new String(bytes, 0, input.position(), charset)),
          "It has bytes that are not " + charset + ".",
          NAME_THE_ENCODING);
    }
  }

  private static int lineAfter(String text) {
    return (int) (text + " ").lines().count();
  }

  /** After a DOCTYPE, the JDK silently drops an unknown entity from an attribute's value. */
  private static void refuseEntities(String resourceName, String text) {
    for (Matcher use = ENTITY_USE.matcher(text); use.find(); ) {
      if (use.group(1) != null) {
        int line = lineAfter(text.substring(0, use.end()));
        throw malformed(
            resourceName,
            line,
            "The entity " + use.group() + " is never loaded.",
            "Write out its text.");
      }
    }
  }

  /** Ignoring an entity or a default attribute would change what the document says. */
  private static void refuseDeclarations(String resourceName, XMLStreamReader reader) {
    if (reader.getText().strip().matches("(?s).*]\\s*>")) {
      throw malformed(
          resourceName,
          reader.getLocation().getLineNumber(),
          "The DOCTYPE has declarations of its own, which are never read.",
          "Remove them, and write out any entity.");
    }
  }

  private static InvalidModelException explained(
      String resourceName, int line, XMLStreamException e) {
    String message = String.valueOf(e.getMessage()).replaceFirst("(?s)^ParseError.*?Message: ", "");
    if (message.contains("UTF-8") || message.contains("ASCII")) {
      return malformed(resourceName, line, message, NAME_THE_ENCODING);
    }
    if (message.contains("[xX][mM][lL]")) {
      return malformed(
          resourceName,
          line,
          "The XML declaration must be the very first thing in the file.",
          "Remove what is before it.");
    }
    return malformed(resourceName, line, message, "Correct it there, or export the model again.");
  }

  private static InvalidModelException malformed(
      String resourceName, int line, String reason, String remedy) {
    return new InvalidModelException(
        List.of(
            new ModelProblem(
                "malformed-xml",
                resourceName,
                Math.max(line, 1),
                null,
                "The file cannot be read as XML. " + reason,
                remedy)));
  }
}
