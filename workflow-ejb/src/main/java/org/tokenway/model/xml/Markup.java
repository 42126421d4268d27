package org.tokenway.model.xml;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;

/**
 * An XML element. Prefixes and lines are not part of equality.
 *
 * @param text the text before the first child
 * @param tail the text between this element and the next, in mixed content
 * @param prefixes the namespaces that the element declares, by prefix, or else its parent's
 * @param line where the start tag ends, or 0 if the element comes from no file
 */
public record Markup(
    QName name,
    Map<QName, String> attributes,
    String text,
    List<Markup> children,
    String tail,
    Map<String, String> prefixes,
    int line) {

  public Markup {
    attributes =
        attributes.size() < 2
            ? Map.copyOf(attributes)
            : Collections.unmodifiableMap(new LinkedHashMap<>(attributes));
    children = List.copyOf(children);
    prefixes = Map.copyOf(prefixes);
  }

  /** Returns an element with only text. */
  public static Markup of(QName name, String text, int line) {
    return new Markup(name, Map.of(), text, List.of(), "", Map.of(), line);
  }

  /** Returns the value of an attribute that has no namespace. */
  public @Nullable String attribute(String localName) {
    return attributes.get(new QName(localName));
  }

  /** Returns the text that stands directly in this element. */
  public String ownText() {
    return children.isEmpty()
        ? text
        : text + children.stream().map(Markup::tail).collect(joining());
  }

  /** Returns the text of this element and of all that it holds. */
  public String allText() {
    return text + children.stream().map(child -> child.allText() + child.tail).collect(joining());
  }

  public Markup withName(QName name) {
    return new Markup(name, attributes, text, children, tail, prefixes, line);
  }

  public Markup withTail(String tail) {
    return new Markup(name, attributes, text, children, tail, prefixes, line);
  }

  public Markup withPrefixes(Map<String, String> prefixes) {
    return new Markup(name, attributes, text, children, tail, prefixes, line);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Markup that
        && name.equals(that.name)
        && attributes.equals(that.attributes)
        && text.equals(that.text)
        && children.equals(that.children)
        && tail.equals(that.tail);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, attributes, text, children, tail);
  }
}
