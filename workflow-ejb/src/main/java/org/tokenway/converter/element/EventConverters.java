package org.tokenway.converter.element;

import static org.tokenway.converter.binding.Parts.HEADER;
import static org.tokenway.converter.binding.Parts.TEXT;
import static org.tokenway.converter.binding.Parts.attribute;
import static org.tokenway.converter.binding.Parts.children;
import static org.tokenway.converter.binding.Parts.elements;
import static org.tokenway.converter.binding.Parts.flag;
import static org.tokenway.converter.binding.Parts.group;
import static org.tokenway.converter.binding.Parts.reference;
import static org.tokenway.converter.binding.Parts.vendorAttribute;
import static org.tokenway.converter.element.NodeParts.NODE;

import java.util.List;
import org.tokenway.converter.binding.ElementConverter;
import org.tokenway.converter.binding.Name;
import org.tokenway.converter.binding.Part;
import org.tokenway.model.event.BoundaryEvent;
import org.tokenway.model.event.CatchEvent;
import org.tokenway.model.event.EndEvent;
import org.tokenway.model.event.EventDefinition;
import org.tokenway.model.event.EventDefinitions;
import org.tokenway.model.event.StartEvent;
import org.tokenway.model.event.ThrowEvent;

/** The converters of events. */
final class EventConverters {
  private static final Part<EventDefinitions> DEFINITIONS = definitions();

  private EventConverters() {}

  static List<ElementConverter<?>> all() {
    return List.of(start(), catching(), throwing(), end(), boundary());
  }

  private static ElementConverter<StartEvent> start() {
    Part<Boolean> interrupting = flag(attribute("isInterrupting"), true);
    Part<String> initiator = vendorAttribute("initiator");
    return ElementConverter.of(
        StartEvent.class,
        xml ->
            new StartEvent(
                xml.get(HEADER, StartEvent::header),
                xml.get(NODE, StartEvent::node),
                xml.get(DEFINITIONS, StartEvent::definitions),
                xml.get(interrupting, StartEvent::interrupting),
                xml.optional(initiator, StartEvent::initiator),
                xml.get(FormParts.FORM, StartEvent::form)),
        "startEvent");
  }

  private static ElementConverter<CatchEvent> catching() {
    return ElementConverter.of(
        CatchEvent.class,
        xml ->
            new CatchEvent(
                xml.get(HEADER, CatchEvent::header),
                xml.get(NODE, CatchEvent::node),
                xml.get(DEFINITIONS, CatchEvent::definitions)),
        "intermediateCatchEvent");
  }

  private static ElementConverter<ThrowEvent> throwing() {
    return ElementConverter.of(
        ThrowEvent.class,
        xml ->
            new ThrowEvent(
                xml.get(HEADER, ThrowEvent::header),
                xml.get(NODE, ThrowEvent::node),
                xml.get(DEFINITIONS, ThrowEvent::definitions)),
        "intermediateThrowEvent");
  }

  private static ElementConverter<EndEvent> end() {
    return ElementConverter.of(
        EndEvent.class,
        xml ->
            new EndEvent(
                xml.get(HEADER, EndEvent::header),
                xml.get(NODE, EndEvent::node),
                xml.get(DEFINITIONS, EndEvent::definitions)),
        "endEvent");
  }

  private static ElementConverter<BoundaryEvent> boundary() {
    Part<String> attachedTo = reference(attribute("attachedToRef")).orElse("");
    Part<Boolean> interrupting = flag(attribute("cancelActivity"), true);
    return ElementConverter.of(
        BoundaryEvent.class,
        xml ->
            new BoundaryEvent(
                xml.get(HEADER, BoundaryEvent::header),
                xml.get(NODE, BoundaryEvent::node),
                xml.get(DEFINITIONS, BoundaryEvent::definitions),
                xml.get(attachedTo, BoundaryEvent::attachedToRef),
                xml.get(interrupting, BoundaryEvent::interrupting)),
        "boundaryEvent");
  }

  private static Part<EventDefinitions> definitions() {
    Part<List<EventDefinition>> inline = elements(EventDefinition.class);
    Part<List<String>> refs = children(Name.bpmn("eventDefinitionRef"), reference(TEXT));
    Part<Boolean> parallel = flag(attribute("parallelMultiple"), false);
    return group(
        xml ->
            new EventDefinitions(
                xml.get(inline, EventDefinitions::inline),
                xml.get(refs, EventDefinitions::refs),
                xml.get(parallel, EventDefinitions::parallelMultiple)));
  }
}
