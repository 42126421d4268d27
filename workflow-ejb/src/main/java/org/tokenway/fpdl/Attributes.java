package org.tokenway.fpdl;

import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;
import org.tokenway.fpdl.FpdlElements.Element;
import org.tokenway.model.xml.Spelling;

/** Reads the attributes of one element, and refuses those that nobody asked for. */
final class Attributes implements AutoCloseable {
  /** Ids are derived from names; the others say nothing that an engine acts on. */
  private static final List<String> IGNORED =
      List.of("Id", "id", "ResourceFile", "ResourceManager", "Execution", "StartMode");

  private final Element element;
  private final String id;
  private final Findings findings;
  private final List<String> known = new ArrayList<>(IGNORED);

  Attributes(Element element, String id, Findings findings) {
    this.element = element;
    this.id = id;
    this.findings = findings;
  }

  /** Returns the text without the space around it, or null if there is nothing else. */
  static @Nullable String given(@Nullable String text) {
    return text == null || text.isBlank() ? null : text.strip();
  }

  @Nullable String verbatim(String name) {
    known.add(name);
    return element.attributes.get(new QName(name));
  }

  @Nullable String text(String name) {
    return given(verbatim(name));
  }

  String required(String name) {
    String text = text(name);
    if (text == null) {
      findings.add(
          "missing-value", element.line, id, "The attribute " + name + " is missing.", "Add it.");
    }
    return requireNonNullElse(text, "");
  }

  <T> Optional<T> parsed(String name, String expected, Function<String, T> parse) {
    String text = text(name);
    try {
      return Optional.ofNullable(text).map(parse);
    } catch (IllegalArgumentException | DateTimeException unreadable) {
      findings.add(
          "bad-value",
          element.line,
          id,
          name + " cannot be '" + text + "'.",
          "Write " + expected + ".");
      return Optional.empty();
    }
  }

  <E extends Enum<E>> E choice(String name, E otherwise) {
    Class<E> type = otherwise.getDeclaringClass();
    return parsed(
            name,
            "one of " + EnumSet.allOf(type),
            text -> Enum.valueOf(type, text.toUpperCase(Locale.ROOT)))
        .orElse(otherwise);
  }

  @Override
  public void close() {
    element.attributes.keySet().stream()
        .filter(name -> name.getNamespaceURI().isEmpty() && !known.contains(name.getLocalPart()))
        .map(QName::getLocalPart)
        .sorted()
        .forEach(
            name ->
                findings.add(
                    "unsupported-attribute",
                    element.line,
                    id,
                    "FPDL has no attribute " + name + " here.",
                    Spelling.nearest(name, known)
                        .map("Did you mean '%s'?"::formatted)
                        .orElse("Remove it.")));
  }
}
