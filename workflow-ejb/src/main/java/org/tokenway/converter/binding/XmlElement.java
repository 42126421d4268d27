package org.tokenway.converter.binding;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;
import org.tokenway.model.BaseElement;
import org.tokenway.model.xml.Leftover;
import org.tokenway.model.xml.Markup;
import org.tokenway.model.xml.Source;

/**
 * A working copy of an XML element. Reading it notes what was asked for, so that the rest is known.
 * Writing edits it in place, so that the rest stays.
 */
public final class XmlElement {
  private final Markup original;
  private final ConverterMap converters;
  private final String vendorNamespace;
  private final Reading reading = new Reading();

  private Map<QName, String> attributes;
  private @Nullable List<XmlElement> children;
  private @Nullable String newText;
  private boolean rearranged;
  private @Nullable BaseElement converted;
  private List<Leftover> leftovers = List.of();

  XmlElement(Markup original, ConverterMap converters, String vendorNamespace) {
    this.original = original;
    this.converters = converters;
    this.vendorNamespace = vendorNamespace;
    this.attributes = original.attributes();
  }

  /** Returns the local name. */
  public String name() {
    return original.name().getLocalPart();
  }

  /** Returns an attribute's value. Spellings that contradict each other are a fault. */
  public @Nullable String attribute(Name name) {
    reading.askedForAttribute(name);
    String value = null;
    for (Map.Entry<QName, String> attribute : attributes.entrySet()) {
      if (name.matches(attribute.getKey())) {
        String other = attribute.getValue();
        if (value == null || value.isBlank()) {
          value = other;
        } else if (!other.isBlank() && !other.strip().equals(value.strip())) {
          contradiction(attribute.getKey().getLocalPart(), value, other);
        }
      }
    }
    return value;
  }

  /** Sets an attribute, in the spelling that it has, or removes it. */
  public void setAttribute(Name name, @Nullable String value) {
    attributes = new LinkedHashMap<>(attributes);
    QName key =
        attributes.keySet().stream()
            .filter(name::matches)
            .findFirst()
            .orElseGet(() -> name.toWrite(vendorNamespace));
    attributes.keySet().removeIf(name::matches);
    if (value != null) {
      attributes.put(key, value);
    }
  }

  /** Returns the text that stands directly in this element. */
  public String text() {
    reading.askedForText();
    return newText == null ? original.ownText() : newText;
  }

  /** Returns the text of this element and of all that it holds. */
  String allText() {
    reading.askedForText();
    return newText == null ? original.allText() : newText;
  }

  public void setText(String text) {
    newText = text;
  }

  /** Returns the children of a name. */
  public List<XmlElement> children(Name name) {
    List<XmlElement> found = find(name);
    found.forEach(child -> child.reading.visit());
    return found;
  }

  /** Returns the first child of a name; any other stays left over. */
  public @Nullable XmlElement child(Name name) {
    List<XmlElement> found = find(name);
    if (found.isEmpty()) {
      return null;
    }
    found.get(0).reading.visit();
    return found.get(0);
  }

  /** Returns a new element that is not yet a child. */
  public XmlElement create(Name name) {
    return wrap(Markup.of(name.toWrite(vendorNamespace), "", 0));
  }

  /** Adds a child, where the schema wants it. */
  public XmlElement add(Name name) {
    XmlElement child = create(name);
    replace(List.of(), List.of(child));
    return child;
  }

  public void remove(Name name) {
    replace(find(name), List.of());
  }

  /** Puts new children in the places of old ones, in order. */
  public void replace(List<XmlElement> old, List<XmlElement> replacements) {
    Set<XmlElement> places = new HashSet<>(old);
    Iterator<XmlElement> next = replacements.iterator();
    List<XmlElement> result = new ArrayList<>();
    rearranged |= old.size() != replacements.size();
    for (XmlElement child : allChildren()) {
      if (!places.contains(child)) {
        result.add(child);
      } else if (next.hasNext()) {
        XmlElement replacement = next.next();
        rearranged |= !replacement.name().equals(child.name());
        result.add(replacement);
      }
    }
    next.forEachRemaining(result::add);
    children = result;
  }

  /** Notes that the element says something that makes no sense, for the checks to report. */
  public void fault(String message) {
    reading.fault(message);
  }

  void contradiction(String what, Object one, Object other) {
    fault("<%s> gives %s twice, as '%s' and as '%s'.".formatted(name(), what, one, other));
  }

  boolean isEmpty() {
    return attributes.isEmpty() && allChildren().isEmpty() && text().isBlank();
  }

  <E extends BaseElement> List<E> readElements(Class<E> type) {
    reading.askedForElements(type);
    List<E> elements = new ArrayList<>();
    for (XmlElement child : convertible(type)) {
      if (child.converted == null) {
        child.converted = converters.read(child.original);
      }
      elements.add(type.cast(child.converted));
    }
    return elements;
  }

  <E extends BaseElement> void writeElements(Class<E> type, List<E> elements) {
    List<XmlElement> written = new ArrayList<>();
    for (E element : elements) {
      written.add(wrap(converters.write(element, vendorNamespace)));
    }
    replace(convertible(type), written);
  }

  Source source() {
    return new Source(original, leftovers);
  }

  /** Works out what reading has left over, and says whether there is anything. */
  boolean collectLeftovers() {
    leftovers = new ArrayList<>();
    addLeftovers(leftovers);
    return !leftovers.isEmpty();
  }

  Markup toMarkup() {
    List<Markup> content = original.children();
    if (children != null || newText != null) {
      content = new ArrayList<>();
      for (XmlElement child : allChildren()) {
        content.add(newText == null ? child.toMarkup() : child.toMarkup().withTail(""));
      }
      if (rearranged) {
        SchemaOrder.sort(original.name(), content);
      }
    }
    String text = requireNonNullElse(newText, original.text());
    return new Markup(
        original.name(), attributes, text, content, original.tail(), original.prefixes(), 0);
  }

  private void addLeftovers(List<Leftover> all) {
    List<Markup> unread = new ArrayList<>();
    for (XmlElement child : allChildren()) {
      if (child.reading.isVisited()) {
        child.addLeftovers(all);
      } else if (child.converted == null) {
        unread.add(child.original);
      }
    }
    reading.addLeftovers(original, unread, converters, all);
  }

  private List<XmlElement> find(Name name) {
    reading.askedForChild(name);
    return select(child -> name.matches(child.original.name()));
  }

  private List<XmlElement> convertible(Class<?> type) {
    return select(child -> converters.reads(child.original.name(), type));
  }

  private List<XmlElement> select(Predicate<XmlElement> wanted) {
    return allChildren().isEmpty() ? List.of() : allChildren().stream().filter(wanted).toList();
  }

  private List<XmlElement> allChildren() {
    if (children == null) {
      children = new ArrayList<>(original.children().size());
      for (Markup child : original.children()) {
        children.add(wrap(child));
      }
    }
    return children;
  }

  private XmlElement wrap(Markup markup) {
    return new XmlElement(markup, converters, vendorNamespace);
  }
}
