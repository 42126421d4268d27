package org.tokenway.converter.binding;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;
import org.tokenway.model.xml.Leftover;
import org.tokenway.model.xml.Leftover.Kind;
import org.tokenway.model.xml.Markup;

/** What has been asked of one XML element, from which follows what is left over. */
final class Reading {
  private final List<Name> attributes = new ArrayList<>();
  private final List<Name> children = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();
  private @Nullable Class<?> elementType;
  private boolean text;
  private boolean visited;

  void visit() {
    visited = true;
  }

  boolean isVisited() {
    return visited;
  }

  void askedForAttribute(Name name) {
    attributes.add(name);
  }

  void askedForChild(Name name) {
    children.add(name);
  }

  void askedForElements(Class<?> type) {
    elementType = type;
  }

  void askedForText() {
    text = true;
  }

  void fault(String message) {
    if (!faults.contains(message)) {
      faults.add(message);
    }
  }

  void addLeftovers(
      Markup element, List<Markup> unreadChildren, ConverterMap converters, List<Leftover> all) {
    String parent = element.name().getLocalPart();
    List<String> expected = List.of();
    for (Map.Entry<QName, String> attribute : element.attributes().entrySet()) {
      if (isLeftOver(attribute.getKey())) {
        expected = expected.isEmpty() ? spellings(attributes, List.of()) : expected;
        Markup markup = Markup.of(attribute.getKey(), attribute.getValue(), element.line());
        all.add(new Leftover(Kind.ATTRIBUTE, parent, markup, expected));
      }
    }
    if (!unreadChildren.isEmpty()) {
      expected =
          spellings(children, elementType == null ? List.of() : converters.namesOf(elementType));
      for (Markup child : unreadChildren) {
        all.add(new Leftover(Kind.ELEMENT, parent, child, expected));
      }
    }
    if (!text && !element.ownText().isBlank()) {
      fault("<%s> holds text, which has no meaning there.".formatted(parent));
    }
    for (String fault : faults) {
      Markup markup = Markup.of(element.name(), fault, element.line());
      all.add(new Leftover(Kind.FAULT, parent, markup, List.of()));
    }
  }

  /** An {@code xsi:type} only speaks to the schema, and its value changes with the prefixes. */
  private boolean isLeftOver(QName attribute) {
    for (Name asked : attributes) {
      if (asked.matches(attribute)) {
        return false;
      }
    }
    return !attribute.getNamespaceURI().equals(XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI);
  }

  private static List<String> spellings(List<Name> names, List<String> more) {
    Set<String> all = new LinkedHashSet<>(more);
    names.forEach(name -> all.addAll(name.spellings()));
    return List.copyOf(all);
  }
}
