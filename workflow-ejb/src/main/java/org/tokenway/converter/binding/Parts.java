package org.tokenway.converter.binding;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tokenway.model.BaseElement;
import org.tokenway.model.Header;
import org.tokenway.model.xml.Source;

/** The basic parts, from which converters are put together. */
public final class Parts {
  /** The element's text as it stands. */
  public static final Part<String> RAW_TEXT =
      Part.of("the text", XmlElement::text, (xml, text) -> xml.setText(text == null ? "" : text));

  /** The element's text without the space around it. */
  public static final Part<String> TEXT = stripped(RAW_TEXT);

  private static final Pattern EL = Pattern.compile("(?s)[$#]\\{.*}");
  private static final Name LANGUAGE = Name.plain("language");

  /** The text of an expression. If it is EL, the language that it claims does not matter. */
  public static final Part<String> EXPRESSION =
      Part.of(
          "the expression",
          xml -> {
            String text = TEXT.read(xml);
            if (text == null || EL.matcher(text).matches()) {
              xml.attribute(LANGUAGE);
            }
            return text;
          },
          (xml, text) -> {
            xml.setAttribute(LANGUAGE, null);
            TEXT.write(xml, text);
          });

  /** The id, name and documentation, and the source that keeps whatever else is not bound. */
  public static final Part<Header> HEADER = header();

  private static final Name EXTENSIONS = Name.bpmn("extensionElements");
  private static final Pattern PREFIXED =
      Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_.-]*+:([^:\\s{}]++)");

  private Parts() {}

  /** Returns an attribute as it stands. */
  public static Part<String> rawAttribute(Name name) {
    return Part.of(
        name.spellings().get(0),
        xml -> xml.attribute(name),
        (xml, value) -> xml.setAttribute(name, value));
  }

  /** Returns an attribute in no namespace, without the space around it; a blank one is absent. */
  public static Part<String> attribute(String... spellings) {
    return stripped(rawAttribute(Name.plain(spellings)));
  }

  /** Returns an attribute in a vendor namespace, treated as by {@link #attribute}. */
  public static Part<String> vendorAttribute(String... spellings) {
    return stripped(rawAttribute(Name.vendor(spellings)));
  }

  /** Returns a reference to an id, without any prefix. */
  public static Part<String> reference(Part<String> text) {
    return text.map(
        ref -> {
          Matcher prefixed = PREFIXED.matcher(ref);
          return prefixed.matches() ? prefixed.group(1) : ref;
        },
        ref -> ref);
  }

  public static Part<Boolean> flag(Part<String> text, boolean absent) {
    Map<String, Boolean> words = new LinkedHashMap<>();
    words.put("true", true);
    words.put("false", false);
    words.put("1", true);
    words.put("0", false);
    return choice(text, words).orElse(absent);
  }

  public static Part<Integer> number(Part<String> text) {
    return text.map(
        digits -> {
          try {
            return Integer.valueOf(digits);
          } catch (NumberFormatException e) {
            throw new IllegalArgumentException("a whole number", e);
          }
        },
        String::valueOf);
  }

  /** Returns one of some words, in any letter case. The first word for a value is written. */
  public static <V> Part<V> choice(Part<String> text, Map<String, V> words) {
    Map<String, V> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    values.putAll(words);
    Map<V, String> spellings = new HashMap<>();
    words.forEach((word, value) -> spellings.putIfAbsent(value, word));
    String allowed = String.join(" or ", new TreeSet<>(spellings.values()));
    return text.map(
        word -> {
          if (!values.containsKey(word)) {
            throw new IllegalArgumentException(allowed);
          }
          return values.get(word);
        },
        spellings::get);
  }

  /** Returns a record whose components all stand in the same element. */
  public static <T> Part<T> group(Mapping<T> mapping) {
    return new Part<>(
        "the content",
        xml -> mapping.map(new Reads<>(xml)),
        (xml, value) -> mapping.map(new Writes<>(xml, value)));
  }

  /** Returns the value of a child element, or null if there is no such child. */
  public static <V> Part<V> child(Name name, Part<V> content) {
    return Part.of(
        name.spellings().get(0),
        xml -> {
          XmlElement child = xml.child(name);
          return child == null ? null : content.read(child);
        },
        (xml, value) -> {
          XmlElement child = xml.child(name);
          if (value == null) {
            xml.remove(name);
          } else {
            content.write(child == null ? xml.add(name) : child, value);
          }
        });
  }

  /** Returns the expression in a child element. */
  public static Part<String> expression(String elementName) {
    return child(Name.bpmn(elementName), EXPRESSION);
  }

  /** Returns a part inside a wrapper that it shares with others, and that is left out if empty. */
  public static <V> Part<V> within(Name wrapper, Part<V> content) {
    return Part.of(
        content.label(),
        xml -> {
          XmlElement child = xml.child(wrapper);
          return content.read(child == null ? xml.create(wrapper) : child);
        },
        (xml, value) -> {
          XmlElement child = xml.child(wrapper);
          XmlElement target = child == null ? xml.add(wrapper) : child;
          content.write(target, value);
          if (target.isEmpty()) {
            xml.replace(List.of(target), List.of());
          }
        });
  }

  /** Returns a part inside {@code extensionElements}. */
  public static <V> Part<V> extension(Part<V> content) {
    return within(EXTENSIONS, content);
  }

  /** Returns the values of the children of a name, passing over those that have none. */
  public static <V> Part<List<V>> children(Name name, Part<V> content) {
    return Part.of(
        name.spellings().get(0),
        xml -> {
          List<V> values = new ArrayList<>();
          for (XmlElement child : xml.children(name)) {
            V value = content.read(child);
            if (value != null) {
              values.add(value);
            }
          }
          return values;
        },
        (xml, values) -> writeChildren(xml, name, content, requireNonNullElse(values, List.of())));
  }

  /** Returns the children that have a converter to a type. */
  public static <E extends BaseElement> Part<List<E>> elements(Class<E> type) {
    return new Part<>(
        "the elements",
        xml -> xml.readElements(type),
        (xml, elements) -> xml.writeElements(type, requireNonNullElse(elements, List.of())));
  }

  /** Keeps the child of each value that stays, with whatever else it holds. */
  private static <V> void writeChildren(
      XmlElement xml, Name name, Part<V> content, List<V> values) {
    List<XmlElement> old = new ArrayList<>();
    Map<V, Deque<XmlElement>> byValue = new HashMap<>();
    for (XmlElement child : xml.children(name)) {
      V value = content.read(child);
      if (value != null) {
        old.add(child);
        byValue.computeIfAbsent(value, unused -> new ArrayDeque<>()).add(child);
      }
    }
    List<XmlElement> written = new ArrayList<>();
    for (V value : values) {
      Deque<XmlElement> kept = byValue.get(value);
      XmlElement child = kept == null || kept.isEmpty() ? xml.create(name) : kept.remove();
      content.write(child, value);
      written.add(child);
    }
    xml.replace(old, written);
  }

  private static Part<String> stripped(Part<String> raw) {
    return raw.map(text -> text.isBlank() ? null : text.strip(), text -> text);
  }

  private static Part<Header> header() {
    Part<String> id = attribute("id").orElse("");
    Part<String> name =
        rawAttribute(Name.plain("name")).map(text -> text.isBlank() ? null : text, text -> text);
    Part<String> paragraph = Part.of("the text", XmlElement::allText, RAW_TEXT::write);
    Part<String> documentation =
        children(Name.bpmn("documentation"), stripped(paragraph))
            .map(texts -> texts.isEmpty() ? null : String.join("\n\n", texts), List::of);
    Part<Source> source = new Part<>("the source", XmlElement::source, (xml, value) -> {});
    return group(
        xml ->
            new Header(
                xml.get(id, Header::id),
                xml.optional(name, Header::name),
                xml.optional(documentation, Header::documentation),
                xml.get(source, Header::source)));
  }

  private record Reads<T>(XmlElement xml) implements Binding<T> {
    @Override
    public <V> @Nullable V optional(Part<V> part, Function<T, @Nullable V> component) {
      return part.read(xml);
    }

    @Override
    public String elementName() {
      return xml.name();
    }
  }

  /** Writes the components of a value, or removes them all if it is null. */
  private record Writes<T>(XmlElement xml, @Nullable T value) implements Binding<T> {
    @Override
    public <V> @Nullable V optional(Part<V> part, Function<T, @Nullable V> component) {
      V written = value == null ? null : component.apply(value);
      part.write(xml, written);
      return value == null ? part.read(xml) : written;
    }

    @Override
    public String elementName() {
      return xml.name();
    }
  }
}
