package org.tokenway.converter;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tokenway.model.Association;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.Declaration;
import org.tokenway.model.FlowElement;
import org.tokenway.model.Form;
import org.tokenway.model.FormField;
import org.tokenway.model.Gateway;
import org.tokenway.model.Header;
import org.tokenway.model.Implementation;
import org.tokenway.model.Listener;
import org.tokenway.model.NodeSettings;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.SequenceFlow;
import org.tokenway.model.activity.ActivitySettings;
import org.tokenway.model.activity.ActivitySettings.ExceptionMapping;
import org.tokenway.model.activity.Assignment;
import org.tokenway.model.activity.CallActivity;
import org.tokenway.model.activity.CallActivity.Binding;
import org.tokenway.model.activity.CallActivity.Mapping;
import org.tokenway.model.activity.Loop;
import org.tokenway.model.activity.PlainTask;
import org.tokenway.model.activity.ReceiveTask;
import org.tokenway.model.activity.ScriptTask;
import org.tokenway.model.activity.ServiceTask;
import org.tokenway.model.activity.SubProcess;
import org.tokenway.model.activity.UserTask;
import org.tokenway.model.data.DataAssociation;
import org.tokenway.model.data.DataFlow;
import org.tokenway.model.data.DataItem;
import org.tokenway.model.data.DataObject;
import org.tokenway.model.data.Parameter;
import org.tokenway.model.event.BoundaryEvent;
import org.tokenway.model.event.CatchEvent;
import org.tokenway.model.event.EndEvent;
import org.tokenway.model.event.EventDefinition;
import org.tokenway.model.event.EventDefinitions;
import org.tokenway.model.event.StartEvent;
import org.tokenway.model.event.ThrowEvent;
import org.tokenway.model.xml.Source;

/**
 * Models that satisfy the schema and use every component of every record. One seed picks the
 * elements and another their values, so that two models can differ in their values alone.
 */
final class RandomModels {
  private static final List<String> TEXTS =
      List.of(
          "plain",
          "请假 😀",
          "a < b && \"c\" ]]> 'd'",
          "two\nlines\r\nand\ta tab",
          "${a ? b : c}",
          "#{x}");

  private final Random shape;
  private final Random values;
  private final Map<String, Source> sources;
  private int elementCount;
  private int itemCount;

  RandomModels(long shapeSeed, long valueSeed, Map<String, Source> sources) {
    this.shape = new Random(shapeSeed * 7919);
    this.values = new Random(valueSeed * 104729);
    this.sources = sources;
  }

  BpmnModel model() {
    List<FlowElement> elements = new ArrayList<>(elements(3));
    elements.add(PlainTask.of("anchor"));
    return BpmnModel.of(
        Declaration.message("message", text()),
        Declaration.error("error", text()),
        Declaration.escalation("escalation", text()),
        new ProcessModel(
            header(),
            flag(),
            some(this::word),
            some(this::word),
            some(this::listener),
            items(),
            elements));
  }

  private List<FlowElement> elements(int depth) {
    return Stream.generate(() -> element(depth)).limit(1 + shape.nextInt(8)).toList();
  }

  private FlowElement element(int depth) {
    Header header = header();
    return switch (shape.nextInt(depth == 0 ? 15 : 17)) {
      case 0 -> new StartEvent(header, eventNode(), definitions(flag()), flag(), maybe(), form());
      case 1 -> new CatchEvent(header, eventNode(), definitions(flag()));
      case 2 -> new ThrowEvent(header, eventNode(), definitions(false));
      case 3 -> new EndEvent(header, eventNode(), definitions(false));
      case 4 -> new BoundaryEvent(header, eventNode(), definitions(flag()), word(), flag());
      case 5 ->
          new SequenceFlow(header, "anchor", "anchor", maybe(), maybe(), some(this::listener));
      case 6 -> new Association(header.withName(null), word(), word());
      case 7 -> gateway(header, kind(Gateway.Kind.values()));
      case 8 -> new DataObject(header, maybe(this::word), maybe());
      case 9 -> new PlainTask(header, node(), activity(), flag());
      case 10 -> userTask(header);
      case 11 -> serviceTask(header, kind(ServiceTask.Kind.values()));
      case 12 -> new ReceiveTask(header, node(), activity(), maybe(this::word), flag());
      case 13 -> new ScriptTask(header, node(), activity(), maybe(), " " + text() + "\n", maybe());
      case 14 -> callActivity(header);
      default -> subProcess(header, kind(SubProcess.Kind.values()), depth);
    };
  }

  private Header header() {
    String id = "e" + elementCount++;
    return new Header(id, maybe(), maybe(), sources.getOrDefault(id, Source.NONE));
  }

  private Gateway gateway(Header header, Gateway.Kind kind) {
    return new Gateway(
        header,
        eventNode(),
        kind,
        kind == Gateway.Kind.COMPLEX ? maybe() : null,
        kind == Gateway.Kind.EVENT_BASED && flag());
  }

  private UserTask userTask(Header header) {
    var assignment = new Assignment(maybe(), maybe(), some(this::word), some(this::word));
    return new UserTask(
        header,
        node(),
        activity(),
        assignment,
        maybe(),
        maybe(),
        maybe(),
        form(),
        some(this::listener));
  }

  private ServiceTask serviceTask(Header header, ServiceTask.Kind kind) {
    String message = kind == ServiceTask.Kind.SEND ? maybe(this::word) : null;
    return new ServiceTask(
        header, node(), activity(), kind, maybe(this::code), maybe(), flag(), message);
  }

  private CallActivity callActivity(Header header) {
    var target = new CallActivity.Target(text(), oneOf(Binding.values()), maybe());
    Supplier<Mapping> mapping = () -> new Mapping(maybe(), maybe(), text());
    return new CallActivity(
        header,
        node(),
        activity(),
        target,
        maybe(),
        flag(),
        flag(),
        flag(),
        some(mapping),
        some(mapping));
  }

  private SubProcess subProcess(Header header, SubProcess.Kind kind, int depth) {
    SubProcess.AdHoc adHoc =
        kind == SubProcess.Kind.AD_HOC
            ? new SubProcess.AdHoc(flag(), maybe(), flag())
            : SubProcess.AdHoc.DEFAULT;
    return new SubProcess(header, node(), activity(), kind, adHoc, elements(depth - 1));
  }

  private EventDefinitions definitions(boolean parallel) {
    return new EventDefinitions(some(this::definition), some(this::word), parallel);
  }

  private EventDefinition definition() {
    Header none = Header.NONE;
    return oneOf(
        new EventDefinition.Timer(none, text(), null, null, null),
        new EventDefinition.Timer(none, null, text(), null, null),
        new EventDefinition.Timer(none, null, null, text(), maybe()),
        new EventDefinition.Message(none, word(), maybe(this::code), maybe()),
        new EventDefinition.Signal(none, word()),
        new EventDefinition.Failure(none, maybe(this::word), maybe(), maybe()),
        new EventDefinition.Escalation(none, maybe(this::word), maybe()),
        new EventDefinition.Conditional(none, text()),
        new EventDefinition.Link(none.withName(text())),
        new EventDefinition.Terminate(none, flag()),
        new EventDefinition.Cancel(none),
        new EventDefinition.Compensate(none, maybe(this::word), flag()));
  }

  private NodeSettings eventNode() {
    var data = new DataFlow(parameters(2), parameters(2), List.of(), List.of(), List.of());
    return new NodeSettings(null, flag(), flag(), maybe(), maybe(), some(this::listener), data);
  }

  private NodeSettings node() {
    Supplier<DataAssociation> association =
        () ->
            new DataAssociation(
                some(() -> "anchor"),
                "anchor",
                maybe(),
                some(() -> new DataAssociation.Copy(text(), text())));
    var data =
        new DataFlow(parameters(2), parameters(2), items(), some(association), some(association));
    return new NodeSettings(
        maybe(() -> "anchor"), flag(), flag(), maybe(), maybe(), some(this::listener), data);
  }

  private List<DataItem> items() {
    return some(() -> new DataItem(oneOf(DataItem.Kind.values()), "i" + itemCount++, maybe()));
  }

  private List<Parameter> parameters(int depth) {
    return some(() -> new Parameter(text(), value(depth)));
  }

  private Parameter.Value value(int depth) {
    return switch (depth == 0 ? 0 : values.nextInt(3)) {
      case 0 -> new Parameter.Text(maybe());
      case 1 -> new Parameter.ListOf(some(() -> value(depth - 1)));
      default -> new Parameter.MapOf(parameters(depth - 1));
    };
  }

  private ActivitySettings activity() {
    Loop loop =
        oneOf(
            null,
            new Loop.Standard(maybe(), flag(), maybe(() -> values.nextInt(9))),
            new Loop.MultiInstance(
                flag(),
                maybe(),
                maybe(),
                maybe(),
                maybe(),
                maybe(),
                maybe(this::word),
                maybe(),
                new Loop.EachInstance(flag(), flag(), maybe())));
    return new ActivitySettings(
        loop,
        flag(),
        oneOf(1, 2),
        oneOf(1, 3),
        some(() -> new ExceptionMapping(text(), maybe(), flag())));
  }

  private Form form() {
    Supplier<FormField> field =
        () ->
            new FormField(
                text(),
                maybe(),
                maybe(),
                maybe(),
                maybe(),
                maybe(),
                maybe(),
                new FormField.Access(flag(), flag(), flag()),
                some(() -> new FormField.Option(text(), maybe())),
                some(() -> new FormField.Constraint(text(), maybe())));
    return new Form(maybe(), some(field));
  }

  private Listener listener() {
    return flag()
        ? new Listener(maybe(), code())
        : new Listener(maybe(), null, new Listener.Script(maybe(), text()));
  }

  private Implementation code() {
    return new Implementation(
        oneOf(Implementation.Kind.values()),
        text(),
        some(() -> new Implementation.Field(text(), oneOf(null, "", " x "), maybe())));
  }

  private <K> K kind(K[] kinds) {
    return kinds[shape.nextInt(kinds.length)];
  }

  private boolean flag() {
    return values.nextBoolean();
  }

  private String word() {
    return oneOf("alpha", "beta", "审批");
  }

  private String text() {
    return TEXTS.get(values.nextInt(TEXTS.size()));
  }

  private String maybe() {
    return maybe(this::text);
  }

  private <T> T maybe(Supplier<T> value) {
    return flag() ? value.get() : null;
  }

  private <T> List<T> some(Supplier<T> value) {
    return Stream.generate(value).limit(values.nextInt(3)).toList();
  }

  @SafeVarargs
  private <T> T oneOf(T... choices) {
    return choices[values.nextInt(choices.length)];
  }
}
