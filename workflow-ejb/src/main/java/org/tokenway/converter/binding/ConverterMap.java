package org.tokenway.converter.binding;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.model.BaseElement;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.xml.Markup;
import org.tokenway.model.xml.Namespaces;

/** The converters of one reader: by element name for reading, and by type for writing. */
public final class ConverterMap {
  private static final Map<String, String> NEW_DOCUMENT_PREFIXES =
      Map.of(
          "", Namespaces.BPMN,
          "activiti", Namespaces.ACTIVITI,
          "xsd", XMLConstants.W3C_XML_SCHEMA_NS_URI);

  private final Map<QName, ElementConverter<?>> readers = new HashMap<>();
  private final Map<Class<?>, ElementConverter<?>> writers = new HashMap<>();

  public void add(ElementConverter<?> converter) {
    for (String namespace : converter.name().namespaces()) {
      for (String spelling : converter.name().spellings()) {
        readers.put(new QName(namespace, spelling), converter);
      }
    }
    writers.put(converter.type(), converter);
  }

  /** Converts an element for which there is a converter. */
  public BaseElement read(Markup markup) {
    return requireNonNull(readers.get(markup.name()))
        .read(new XmlElement(markup, this, Namespaces.ACTIVITI));
  }

  /** Converts a document, with new extensions in the vendor namespace that it already declares. */
  public Markup writeDocument(BpmnModel model) {
    Markup original = model.header().source().markup();
    Map<String, String> prefixes = original == null ? NEW_DOCUMENT_PREFIXES : original.prefixes();
    String vendor =
        prefixes.values().stream()
            .filter(Namespaces.VENDORS::contains)
            .sorted()
            .findFirst()
            .orElse(Namespaces.ACTIVITI);
    return write(model, vendor).withPrefixes(prefixes);
  }

  Markup write(BaseElement element, String vendorNamespace) {
    ElementConverter<?> converter = writers.get(element.getClass());
    if (converter == null) {
      throw new InvalidArgumentException(
          "There is no converter for %s. Register one with addConverter."
              .formatted(element.getClass().getName()));
    }
    Name name = new Name(converter.name().namespaces(), List.of(element.elementName()));
    Markup original = element.header().source().markup();
    if (original == null || !name.matches(original.name())) {
      QName renamed = name.toWrite(vendorNamespace);
      original = original == null ? Markup.of(renamed, "", 0) : original.withName(renamed);
    }
    XmlElement xml = new XmlElement(original, this, vendorNamespace);
    converter.write(xml, element);
    return xml.toMarkup();
  }

  public Set<QName> names() {
    return Set.copyOf(readers.keySet());
  }

  /** Says whether an element is converted to a type. */
  public boolean reads(QName name, Class<?> type) {
    ElementConverter<?> converter = readers.get(name);
    return converter != null && type.isAssignableFrom(converter.type());
  }

  List<String> namesOf(Class<?> type) {
    return readers.keySet().stream()
        .filter(name -> reads(name, type))
        .map(QName::getLocalPart)
        .sorted()
        .toList();
  }
}
