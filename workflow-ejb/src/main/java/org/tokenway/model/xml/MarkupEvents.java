package org.tokenway.model.xml;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.NamespaceSupport;

/** Plays a tree to a SAX handler, indented, and declares whatever prefixes it lacks. */
public final class MarkupEvents {
  private final ContentHandler handler;
  private final UnaryOperator<Markup> standIn;
  private final NamespaceSupport scope = new NamespaceSupport();
  private final Deque<Markup> path = new ArrayDeque<>();

  public MarkupEvents(ContentHandler handler) {
    this(handler, UnaryOperator.identity());
  }

  /** Plays, in place of each element below the root, what a function gives for it. */
  public MarkupEvents(ContentHandler handler, UnaryOperator<Markup> standIn) {
    this.handler = handler;
    this.standIn = standIn;
  }

  /** Returns the element that is being played. */
  public @Nullable Markup current() {
    return path.peek();
  }

  public void play(Markup root) throws SAXException {
    handler.startDocument();
    element(root, "\n");
    handler.endDocument();
  }

  private void element(Markup element, String indent) throws SAXException {
    scope.pushContext();
    if (path.isEmpty() || !path.element().prefixes().equals(element.prefixes())) {
      for (Map.Entry<String, String> prefix : new TreeMap<>(element.prefixes()).entrySet()) {
        declare(prefix.getKey(), prefix.getValue());
      }
    }
    path.push(element);
    QName name = element.name();
    String tag = qualify(name, true);
    AttributesImpl attributes = new AttributesImpl();
    for (Map.Entry<QName, String> attribute : element.attributes().entrySet()) {
      QName key = attribute.getKey();
      String value = legal(attribute.getValue());
      attributes.addAttribute(
          key.getNamespaceURI(), key.getLocalPart(), qualify(key, false), "CDATA", value);
    }
    handler.startElement(name.getNamespaceURI(), name.getLocalPart(), tag, attributes);
    content(element, indent);
    handler.endElement(name.getNamespaceURI(), name.getLocalPart(), tag);
    for (String prefix : Collections.list(scope.getDeclaredPrefixes())) {
      handler.endPrefixMapping(prefix);
    }
    path.pop();
    scope.popContext();
  }

  private void content(Markup element, String indent) throws SAXException {
    boolean indented = !element.children().isEmpty() && element.ownText().isEmpty();
    text(element.text());
    for (Markup child : element.children()) {
      String deeper = indent + "  ";
      text(indented ? deeper : "");
      element(standIn.apply(child), deeper);
      text(child.tail());
    }
    text(indented ? indent : "");
  }

  private void text(String text) throws SAXException {
    if (!text.isEmpty()) {
      handler.characters(legal(text).toCharArray(), 0, text.length());
    }
  }

  private String qualify(QName name, boolean element) throws SAXException {
    String prefix = prefixFor(name, element);
    return prefix.isEmpty() ? name.getLocalPart() : prefix + ":" + name.getLocalPart();
  }

  private String prefixFor(QName name, boolean element) throws SAXException {
    String namespace = name.getNamespaceURI();
    if (namespace.isEmpty()) {
      if (element) {
        declare("", "");
      }
      return "";
    }
    String wanted = name.getPrefix();
    if ((element || !wanted.isEmpty()) && namespace.equals(scope.getURI(wanted))) {
      return wanted;
    }
    String known = scope.getPrefix(namespace);
    if (known != null && namespace.equals(scope.getURI(known))) {
      return known;
    }
    String prefix = wanted;
    for (int i = 1; prefix.isEmpty() || scope.getURI(prefix) != null; i++) {
      prefix = "ns" + i;
    }
    declare(prefix, namespace);
    return prefix;
  }

  private void declare(String prefix, String namespace) throws SAXException {
    if (!namespace.equals(requireNonNullElse(scope.getURI(prefix), ""))) {
      scope.declarePrefix(prefix, namespace);
      handler.startPrefixMapping(prefix, namespace);
    }
  }

  /** The JDK's writer would turn such a character into a reference that no parser accepts. */
  private String legal(String text) throws SAXException {
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      int c = text.codePointAt(i);
      boolean control = c < ' ' && c != '\t' && c != '\n' && c != '\r';
      if (control || (c >= 0xD800 && c <= 0xDFFF) || c == 0xFFFE || c == 0xFFFF) {
        throw new SAXException(
            "<%s> holds the character U+%04X, which XML 1.0 does not allow."
                .formatted(path.element().name().getLocalPart(), c));
      }
    }
    return text;
  }

  /** Returns the id of the element that is being played, or of the nearest ancestor with one. */
  public @Nullable String nearestId() {
    return path.stream()
        .map(element -> element.attribute("id"))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }
}
