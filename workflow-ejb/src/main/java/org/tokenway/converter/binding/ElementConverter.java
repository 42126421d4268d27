package org.tokenway.converter.binding;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tokenway.model.BaseElement;

/**
 * Converts between XML elements and one type of record, in both directions.
 *
 * <pre>{@code
 * new ElementConverter<>(
 *     Robot.class,
 *     Name.in("urn:acme", "robot"),
 *     xml ->
 *         new Robot(
 *             xml.get(Parts.HEADER, Robot::header),
 *             xml.optional(Parts.attribute("arm"), Robot::arm)));
 * }</pre>
 *
 * @param name the elements that it reads; {@link BaseElement#elementName} picks the one written
 */
public record ElementConverter<T extends BaseElement>(
    Class<T> type, Name name, Mapping<T> mapping) {

  /** Returns a converter for elements of the BPMN namespace. */
  public static <T extends BaseElement> ElementConverter<T> of(
      Class<T> type, Mapping<T> mapping, String... elementNames) {
    return new ElementConverter<>(type, Name.bpmn(elementNames), mapping);
  }

  /** Returns a converter for a record that has one BPMN element for each of its kinds. */
  public static <T extends BaseElement, K> ElementConverter<T> ofKinds(
      Class<T> type,
      List<K> kinds,
      Function<K, String> elementName,
      BiFunction<K, Binding<T>, T> mapping) {
    Map<String, K> byName = kinds.stream().collect(Collectors.toMap(elementName, kind -> kind));
    return of(
        type,
        xml -> mapping.apply(byName.get(xml.elementName()), xml),
        byName.keySet().toArray(String[]::new));
  }

  T read(XmlElement xml) {
    Part<T> part = Parts.group(mapping);
    T element = requireNonNull(part.read(xml));
    // The header holds what is left over, which is known only once everything has been read.
    return xml.collectLeftovers() ? requireNonNull(part.read(xml)) : element;
  }

  void write(XmlElement xml, BaseElement element) {
    Parts.group(mapping).write(xml, type.cast(element));
  }
}
