package org.tokenway.converter.element;

import static org.tokenway.converter.binding.Parts.HEADER;
import static org.tokenway.converter.binding.Parts.TEXT;
import static org.tokenway.converter.binding.Parts.attribute;
import static org.tokenway.converter.binding.Parts.child;
import static org.tokenway.converter.binding.Parts.expression;
import static org.tokenway.converter.binding.Parts.flag;
import static org.tokenway.converter.binding.Parts.reference;
import static org.tokenway.converter.binding.Parts.vendorAttribute;
import static org.tokenway.converter.element.NodeParts.IMPLEMENTATION;
import static org.tokenway.converter.element.NodeParts.MESSAGE_REF;
import static org.tokenway.converter.element.NodeParts.RESULT_VARIABLE;

import java.util.List;
import org.tokenway.converter.binding.ElementConverter;
import org.tokenway.converter.binding.Name;
import org.tokenway.converter.binding.Part;
import org.tokenway.converter.binding.Parts;
import org.tokenway.model.event.EventDefinition.Cancel;
import org.tokenway.model.event.EventDefinition.Compensate;
import org.tokenway.model.event.EventDefinition.Conditional;
import org.tokenway.model.event.EventDefinition.Escalation;
import org.tokenway.model.event.EventDefinition.Failure;
import org.tokenway.model.event.EventDefinition.Link;
import org.tokenway.model.event.EventDefinition.Message;
import org.tokenway.model.event.EventDefinition.Signal;
import org.tokenway.model.event.EventDefinition.Terminate;
import org.tokenway.model.event.EventDefinition.Timer;

/** The converters of event definitions. */
final class EventDefinitionConverters {
  private EventDefinitionConverters() {}

  static List<ElementConverter<?>> all() {
    return List.of(
        timer(),
        message(),
        signal(),
        error(),
        escalation(),
        conditional(),
        link(),
        terminate(),
        cancel(),
        compensate());
  }

  private static ElementConverter<Timer> timer() {
    Part<String> date = timerText("timeDate");
    Part<String> duration = timerText("timeDuration");
    Part<String> cycle = timerText("timeCycle");
    Part<String> endDate = Parts.within(Name.bpmn("timeCycle"), vendorAttribute("endDate"));
    return ElementConverter.of(
        Timer.class,
        xml ->
            new Timer(
                xml.get(HEADER, Timer::header),
                xml.optional(date, Timer::date),
                xml.optional(duration, Timer::duration),
                xml.optional(cycle, Timer::cycle),
                xml.optional(endDate, Timer::endDate)),
        "timerEventDefinition");
  }

  private static Part<String> timerText(String elementName) {
    return child(Name.bpmn(elementName), TEXT);
  }

  private static ElementConverter<Message> message() {
    return ElementConverter.of(
        Message.class,
        xml ->
            new Message(
                xml.get(HEADER, Message::header),
                xml.optional(MESSAGE_REF, Message::messageRef),
                xml.optional(IMPLEMENTATION, Message::implementation),
                xml.optional(RESULT_VARIABLE, Message::resultVariable)),
        "messageEventDefinition");
  }

  private static ElementConverter<Signal> signal() {
    Part<String> ref = reference(attribute("signalRef"));
    return ElementConverter.of(
        Signal.class,
        xml -> new Signal(xml.get(HEADER, Signal::header), xml.optional(ref, Signal::signalRef)),
        "signalEventDefinition");
  }

  private static ElementConverter<Failure> error() {
    Part<String> ref = reference(attribute("errorRef"));
    Part<String> code = vendorAttribute("errorCodeVariable", "errorVariableName");
    Part<String> message = vendorAttribute("errorMessageVariable");
    return ElementConverter.of(
        Failure.class,
        xml ->
            new Failure(
                xml.get(HEADER, Failure::header),
                xml.optional(ref, Failure::errorRef),
                xml.optional(code, Failure::codeVariable),
                xml.optional(message, Failure::messageVariable)),
        "errorEventDefinition");
  }

  private static ElementConverter<Escalation> escalation() {
    Part<String> ref = reference(attribute("escalationRef"));
    Part<String> code = vendorAttribute("escalationCodeVariable");
    return ElementConverter.of(
        Escalation.class,
        xml ->
            new Escalation(
                xml.get(HEADER, Escalation::header),
                xml.optional(ref, Escalation::escalationRef),
                xml.optional(code, Escalation::codeVariable)),
        "escalationEventDefinition");
  }

  private static ElementConverter<Conditional> conditional() {
    Part<String> condition = expression("condition");
    return ElementConverter.of(
        Conditional.class,
        xml ->
            new Conditional(
                xml.get(HEADER, Conditional::header),
                xml.optional(condition, Conditional::condition)),
        "conditionalEventDefinition");
  }

  private static ElementConverter<Link> link() {
    return ElementConverter.of(
        Link.class, xml -> new Link(xml.get(HEADER, Link::header)), "linkEventDefinition");
  }

  private static ElementConverter<Terminate> terminate() {
    Part<Boolean> all = flag(vendorAttribute("terminateAll"), false);
    return ElementConverter.of(
        Terminate.class,
        xml ->
            new Terminate(
                xml.get(HEADER, Terminate::header), xml.get(all, Terminate::terminateAll)),
        "terminateEventDefinition");
  }

  private static ElementConverter<Cancel> cancel() {
    return ElementConverter.of(
        Cancel.class, xml -> new Cancel(xml.get(HEADER, Cancel::header)), "cancelEventDefinition");
  }

  private static ElementConverter<Compensate> compensate() {
    Part<String> activity = reference(attribute("activityRef"));
    Part<Boolean> wait = flag(attribute("waitForCompletion"), true);
    return ElementConverter.of(
        Compensate.class,
        xml ->
            new Compensate(
                xml.get(HEADER, Compensate::header),
                xml.optional(activity, Compensate::activityRef),
                xml.get(wait, Compensate::waitForCompletion)),
        "compensateEventDefinition");
  }
}
