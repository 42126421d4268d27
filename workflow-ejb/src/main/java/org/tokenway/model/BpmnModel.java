package org.tokenway.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tokenway.model.data.DataObject;
import org.tokenway.model.data.DataType;
import org.tokenway.model.event.Event;
import org.tokenway.model.event.EventDefinition;
import org.tokenway.model.xml.Source;

/**
 * A BPMN document. What does not bear on execution, such as collaborations, lanes and diagrams, is
 * kept in the {@link Source} of the element that holds it.
 *
 * <pre>{@code
 * BpmnModel.of(
 *     ProcessModel.of(
 *         "leave",
 *         StartEvent.of("start"),
 *         SequenceFlow.of("toReview", "start", "review"),
 *         UserTask.of("review", "Review", Assignment.toGroups("managers"))));
 * }</pre>
 */
public final class BpmnModel implements BaseElement {
  private final Header header;
  private final String targetNamespace;
  private final List<RootElement> rootElements;
  private final Map<String, RootElement> byId = new HashMap<>();

  public BpmnModel(Header header, String targetNamespace, List<RootElement> rootElements) {
    this.header = header;
    this.targetNamespace = targetNamespace;
    this.rootElements = List.copyOf(rootElements);
    rootElements.forEach(element -> byId.putIfAbsent(element.id(), element));
  }

  public static BpmnModel of(RootElement... rootElements) {
    return new BpmnModel(Header.NONE, "urn:tokenway:processes", List.of(rootElements));
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public String elementName() {
    return "definitions";
  }

  public String targetNamespace() {
    return targetNamespace;
  }

  public List<RootElement> rootElements() {
    return rootElements;
  }

  public List<ProcessModel> processes() {
    return rootElements.stream()
        .filter(ProcessModel.class::isInstance)
        .map(ProcessModel.class::cast)
        .toList();
  }

  public Optional<RootElement> rootElement(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** Returns the name of the message or signal with this id, or the id if it has no name. */
  public String nameOf(String ref) {
    return rootElement(ref).map(RootElement::name).map(String::strip).orElse(ref);
  }

  /**
   * Returns the code of the error or escalation with this id. A reference to nothing is itself the
   * code, as in Activiti. Null, for no reference or no code, catches every code.
   */
  public @Nullable String codeOf(@Nullable String ref) {
    return byId.get(ref) instanceof Declaration declared ? declared.value() : ref;
  }

  /** Returns an event's own definitions, then those that it refers to. */
  public List<EventDefinition> definitionsOf(Event event) {
    List<EventDefinition> all = new ArrayList<>(event.definitions().inline());
    for (String ref : event.definitions().refs()) {
      if (byId.get(ref) instanceof EventDefinition shared) {
        all.add(shared);
      }
    }
    return all;
  }

  /** Returns the type that a data object names, directly or through an item definition. */
  public DataType typeOf(DataObject object) {
    String ref = object.itemSubjectRef();
    return DataType.named(byId.get(ref) instanceof Declaration item ? item.value() : ref);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BpmnModel that
        && header.equals(that.header)
        && targetNamespace.equals(that.targetNamespace)
        && rootElements.equals(that.rootElements);
  }

  @Override
  public int hashCode() {
    return Objects.hash(header, targetNamespace, rootElements);
  }

  @Override
  public String toString() {
    return "BpmnModel[" + header + ", " + targetNamespace + ", " + rootElements + "]";
  }
}
