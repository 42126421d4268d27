package org.tokenway.model;

import org.jspecify.annotations.Nullable;

/**
 * Something that a document declares for its processes to refer to.
 *
 * @param value the code of an error or escalation, the scope of a signal, or the structure of an
 *     item definition
 */
public record Declaration(Header header, Kind kind, @Nullable String value) implements RootElement {

  /** The scope of a signal that does not leave the instance that throws it. */
  public static final String INSTANCE_SCOPE = "processInstance";

  /** What is declared. */
  public enum Kind {
    MESSAGE("message"),
    SIGNAL("signal"),
    ERROR("error"),
    ESCALATION("escalation"),
    ITEM_DEFINITION("itemDefinition");

    private final String elementName;

    Kind(String elementName) {
      this.elementName = elementName;
    }

    public String elementName() {
      return elementName;
    }
  }

  public static Declaration message(String id, String name) {
    return new Declaration(Header.of(id, name), Kind.MESSAGE, null);
  }

  public static Declaration signal(String id, String name) {
    return new Declaration(Header.of(id, name), Kind.SIGNAL, null);
  }

  public static Declaration error(String id, String code) {
    return new Declaration(Header.of(id), Kind.ERROR, code);
  }

  public static Declaration escalation(String id, String code) {
    return new Declaration(Header.of(id), Kind.ESCALATION, code);
  }

  @Override
  public String elementName() {
    return kind.elementName();
  }
}
