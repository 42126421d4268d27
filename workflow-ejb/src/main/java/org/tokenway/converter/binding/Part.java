package org.tokenway.converter.binding;

import static java.util.Objects.requireNonNullElse;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a value stands in an XML element, and in what form. {@link Parts} makes the basic ones.
 * Null stands for a value that is not there.
 */
public final class Part<V> {
  private final String label;
  private final Reader<V> reader;
  private final Writer<V> writer;

  /** Reads a value from an element. */
  @FunctionalInterface
  public interface Reader<V> {
    @Nullable V read(XmlElement xml);
  }

  /** Replaces or removes a value in an element. */
  @FunctionalInterface
  public interface Writer<V> {
    void write(XmlElement xml, @Nullable V value);
  }

  /** Converts a value, or throws an {@link IllegalArgumentException} that says what it must be. */
  @FunctionalInterface
  public interface Conversion<A, B> {
    @Nullable B apply(A value);
  }

  Part(String label, Reader<V> reader, Writer<V> writer) {
    this.label = label;
    this.reader = reader;
    this.writer = writer;
  }

  /**
   * Returns a part that writes only a value that differs from the one in the element, so that an
   * unchanged value keeps its spelling.
   *
   * @param label what messages call the part
   */
  public static <V> Part<V> of(String label, Reader<V> reader, Writer<V> writer) {
    return new Part<>(
        label,
        reader,
        (xml, value) -> {
          if (!Objects.equals(reader.read(xml), value)) {
            writer.write(xml, value);
          }
        });
  }

  public @Nullable V read(XmlElement xml) {
    return reader.read(xml);
  }

  public void write(XmlElement xml, @Nullable V value) {
    writer.write(xml, value);
  }

  /** Returns this part with its values in another form. */
  public <W> Part<W> map(Conversion<V, W> parse, Conversion<W, V> format) {
    return of(
        label,
        xml -> {
          V value = read(xml);
          try {
            return value == null ? null : parse.apply(value);
          } catch (IllegalArgumentException e) {
            xml.fault("%s is '%s', but must be %s.".formatted(label, value, e.getMessage()));
            return null;
          }
        },
        (xml, value) -> write(xml, value == null ? null : format.apply(value)));
  }

  /** Returns this part with a default, which is not written. */
  public Part<V> orElse(V absent) {
    return of(
        label,
        xml -> requireNonNullElse(read(xml), absent),
        (xml, value) -> write(xml, absent.equals(value) ? null : value));
  }

  /**
   * Returns a value that stands here or there; two that differ are a fault. It is written here if
   * this part can express it.
   */
  public Part<V> or(Part<V> other) {
    return of(
        label + " or " + other.label,
        xml -> {
          V value = read(xml);
          V alternative = other.read(xml);
          if (value != null && alternative != null && !value.equals(alternative)) {
            xml.fault(
                "<%s> has %s as well as %s, and they contradict each other."
                    .formatted(xml.name(), other.label, label));
          }
          return value == null ? alternative : value;
        },
        (xml, value) -> {
          write(xml, value);
          other.write(xml, Objects.equals(read(xml), value) ? null : value);
        });
  }

  String label() {
    return label;
  }
}
