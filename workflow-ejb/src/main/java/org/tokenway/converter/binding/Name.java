package org.tokenway.converter.binding;

import java.util.List;
import java.util.Set;
import javax.xml.namespace.QName;
import org.tokenway.model.xml.Namespaces;

/**
 * The name of an attribute or element in all its spellings. The first spelling is the one written.
 */
public record Name(Set<String> namespaces, List<String> spellings) {

  /** Returns a name in no namespace, as standard attributes have. */
  public static Name plain(String... spellings) {
    return in("", spellings);
  }

  public static Name bpmn(String... spellings) {
    return in(Namespaces.BPMN, spellings);
  }

  /** Returns a name in any of the four vendor namespaces. */
  public static Name vendor(String... spellings) {
    return new Name(Namespaces.VENDORS, List.of(spellings));
  }

  public static Name in(String namespace, String... spellings) {
    return new Name(Set.of(namespace), List.of(spellings));
  }

  boolean matches(QName name) {
    return spellings.contains(name.getLocalPart()) && namespaces.contains(name.getNamespaceURI());
  }

  QName toWrite(String vendorNamespace) {
    String namespace =
        namespaces.contains(vendorNamespace) ? vendorNamespace : namespaces.iterator().next();
    return new QName(namespace, spellings.get(0));
  }
}
