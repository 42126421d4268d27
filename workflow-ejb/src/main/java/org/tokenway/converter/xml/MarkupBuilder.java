package org.tokenway.converter.xml;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import org.tokenway.model.xml.Markup;

/** Builds the tree of a document from the parser's events. */
final class MarkupBuilder {
  private final Deque<Open> open = new ArrayDeque<>();
  private final StringBuilder pendingText = new StringBuilder();
  private final Map<QName, QName> names = new HashMap<>();
  private @Nullable Markup root;

  /** An element whose end is yet to come. It has one more text than it has children. */
  private record Open(
      QName name,
      Map<QName, String> attributes,
      Map<String, String> prefixes,
      int line,
      List<String> texts,
      List<Markup> children) {}

  int depth() {
    return open.size();
  }

  Markup root() {
    return requireNonNull(root);
  }

  void start(XMLStreamReader reader) {
    flushText();
    Map<QName, String> attributes = new LinkedHashMap<>();
    for (int i = 0; i < reader.getAttributeCount(); i++) {
      QName name = reader.getAttributeName(i);
      // In XML 1.1 the JDK reports declarations as attributes too.
      if (!name.getNamespaceURI().equals(XMLConstants.XMLNS_ATTRIBUTE_NS_URI)) {
        attributes.put(shared(name), reader.getAttributeValue(i));
      }
    }
    int line = reader.getLocation().getLineNumber();
    QName name = shared(reader.getName());
    open.push(
        new Open(name, attributes, prefixes(reader), line, new ArrayList<>(), new ArrayList<>()));
  }

  void text(XMLStreamReader reader) {
    pendingText.append(reader.getTextCharacters(), reader.getTextStart(), reader.getTextLength());
  }

  void end() {
    flushText();
    Open element = open.pop();
    List<Markup> children = element.children();
    List<String> texts = element.texts();
    boolean hasText = children.isEmpty() || !texts.stream().allMatch(String::isBlank);
    for (int i = 0; hasText && i < children.size(); i++) {
      children.set(i, children.get(i).withTail(texts.get(i + 1)));
    }
    root =
        new Markup(
            element.name(),
            element.attributes(),
            hasText ? texts.get(0) : "",
            children,
            "",
            element.prefixes(),
            element.line());
    if (!open.isEmpty()) {
      open.element().children().add(root);
    }
  }

  private void flushText() {
    if (!open.isEmpty()) {
      open.element().texts().add(pendingText.isEmpty() ? "" : pendingText.toString());
    }
    pendingText.setLength(0);
  }

  private Map<String, String> prefixes(XMLStreamReader reader) {
    if (reader.getNamespaceCount() == 0) {
      return open.isEmpty() ? Map.of() : open.element().prefixes();
    }
    Map<String, String> declared = new HashMap<>();
    for (int i = 0; i < reader.getNamespaceCount(); i++) {
      declared.put(
          requireNonNullElse(reader.getNamespacePrefix(i), ""),
          requireNonNullElse(reader.getNamespaceURI(i), ""));
    }
    return Map.copyOf(declared);
  }

  /** A document has few names and many elements, so they share one object for each name. */
  private QName shared(QName name) {
    QName known = names.putIfAbsent(name, name);
    return known != null && known.getPrefix().equals(name.getPrefix()) ? known : name;
  }
}
