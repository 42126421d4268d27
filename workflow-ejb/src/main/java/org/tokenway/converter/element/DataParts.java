package org.tokenway.converter.element;

import static java.util.Objects.requireNonNull;
import static org.tokenway.converter.binding.Parts.TEXT;
import static org.tokenway.converter.binding.Parts.attribute;
import static org.tokenway.converter.binding.Parts.child;
import static org.tokenway.converter.binding.Parts.children;
import static org.tokenway.converter.binding.Parts.expression;
import static org.tokenway.converter.binding.Parts.extension;
import static org.tokenway.converter.binding.Parts.group;
import static org.tokenway.converter.binding.Parts.within;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.converter.binding.Name;
import org.tokenway.converter.binding.Part;
import org.tokenway.converter.binding.XmlElement;
import org.tokenway.model.data.DataAssociation;
import org.tokenway.model.data.DataAssociation.Copy;
import org.tokenway.model.data.DataFlow;
import org.tokenway.model.data.DataItem;
import org.tokenway.model.data.Parameter;

/** Data items, data associations and input and output parameters. */
final class DataParts {
  private static final Name IO_SPECIFICATION = Name.bpmn("ioSpecification");
  private static final List<Name> REQUIRED_SETS =
      List.of(Name.bpmn("inputSet"), Name.bpmn("outputSet"));
  private static final Name LIST = Name.vendor("list");
  private static final Name MAP = Name.vendor("map");
  private static final Name VALUE = Name.vendor("value");
  private static final Name LIST_ITEM = Name.vendor("value", "list", "map");

  private static final Part<List<DataItem>> PROPERTIES = items("property", DataItem.Kind.PROPERTY);
  private static final Part<List<DataItem>> INPUTS = items("dataInput", DataItem.Kind.INPUT);
  private static final Part<List<DataItem>> OUTPUTS = items("dataOutput", DataItem.Kind.OUTPUT);
  static final Part<List<DataItem>> ITEMS =
      Part.of("the data items", DataParts::readItems, DataParts::writeItems);

  private static final Part<Parameter.Value> PARAMETER_VALUE =
      Part.of("the value", DataParts::readValue, DataParts::writeValue);
  private static final Part<List<Parameter>> ENTRIES = parameters("entry", "key");

  static final Part<DataFlow> DATA_FLOW = dataFlow();

  private DataParts() {}

  private static Part<DataFlow> dataFlow() {
    Name wrapper = Name.vendor("inputOutput");
    Part<List<Parameter>> inputs = extension(within(wrapper, parameters("inputParameter", "name")));
    Part<List<Parameter>> outputs =
        extension(within(wrapper, parameters("outputParameter", "name")));
    Part<List<DataAssociation>> in = associations("dataInputAssociation");
    Part<List<DataAssociation>> out = associations("dataOutputAssociation");
    return group(
        xml ->
            new DataFlow(
                xml.get(inputs, DataFlow::inputParameters),
                xml.get(outputs, DataFlow::outputParameters),
                xml.get(ITEMS, DataFlow::items),
                xml.get(in, DataFlow::inputAssociations),
                xml.get(out, DataFlow::outputAssociations)));
  }

  private static Part<List<DataAssociation>> associations(String elementName) {
    Part<List<String>> sources = children(Name.bpmn("sourceRef"), TEXT);
    Part<String> target = child(Name.bpmn("targetRef"), TEXT);
    Part<String> transformation = expression("transformation");
    Part<String> from = expression("from").orElse("");
    Part<String> to = expression("to").orElse("");
    Part<List<Copy>> assignments =
        children(
            Name.bpmn("assignment"),
            group(xml -> new Copy(xml.get(from, Copy::from), xml.get(to, Copy::to))));
    return children(
        Name.bpmn(elementName),
        group(
            xml ->
                new DataAssociation(
                    xml.get(sources, DataAssociation::sourceRefs),
                    xml.optional(target, DataAssociation::targetRef),
                    xml.optional(transformation, DataAssociation::transformation),
                    xml.get(assignments, DataAssociation::assignments))));
  }

  private static Part<List<DataItem>> items(String elementName, DataItem.Kind kind) {
    Part<String> id = attribute("id").orElse("");
    Part<String> name = attribute("name");
    return children(
        Name.bpmn(elementName),
        group(
            xml ->
                new DataItem(kind, xml.get(id, DataItem::id), xml.optional(name, DataItem::name))));
  }

  private static List<DataItem> readItems(XmlElement xml) {
    List<DataItem> items = new ArrayList<>(requireNonNull(PROPERTIES.read(xml)));
    XmlElement holder = isEvent(xml) ? xml : xml.child(IO_SPECIFICATION);
    if (holder != null) {
      items.addAll(requireNonNull(INPUTS.read(holder)));
      items.addAll(requireNonNull(OUTPUTS.read(holder)));
      // The schema demands these even when they say nothing.
      REQUIRED_SETS.forEach(holder::child);
    }
    return items;
  }

  private static void writeItems(XmlElement xml, @Nullable List<DataItem> items) {
    List<DataItem> inputs = only(DataItem.Kind.INPUT, items);
    List<DataItem> outputs = only(DataItem.Kind.OUTPUT, items);
    PROPERTIES.write(xml, only(DataItem.Kind.PROPERTY, items));
    XmlElement holder = isEvent(xml) ? xml : xml.child(IO_SPECIFICATION);
    if (holder == null && !(inputs.isEmpty() && outputs.isEmpty())) {
      holder = xml.add(IO_SPECIFICATION);
      REQUIRED_SETS.forEach(holder::add);
    }
    if (holder != null) {
      INPUTS.write(holder, inputs);
      OUTPUTS.write(holder, outputs);
    }
  }

  private static List<DataItem> only(DataItem.Kind kind, @Nullable List<DataItem> items) {
    return items == null ? List.of() : items.stream().filter(item -> item.kind() == kind).toList();
  }

  /** An event holds its inputs and outputs itself, with no {@code ioSpecification}. */
  private static boolean isEvent(XmlElement xml) {
    return xml.name().endsWith("Event");
  }

  private static Part<List<Parameter>> parameters(String elementName, String nameAttribute) {
    Part<String> name = attribute(nameAttribute).orElse("");
    return children(
        Name.vendor(elementName),
        group(
            xml ->
                new Parameter(
                    xml.get(name, Parameter::name), xml.get(PARAMETER_VALUE, Parameter::value))));
  }

  private static Parameter.Value readValue(XmlElement xml) {
    XmlElement collection = xml.child(Name.vendor("list", "map"));
    return collection == null ? new Parameter.Text(TEXT.read(xml)) : readItem(collection);
  }

  private static Parameter.Value readItem(XmlElement xml) {
    return switch (xml.name()) {
      case "list" ->
          new Parameter.ListOf(xml.children(LIST_ITEM).stream().map(DataParts::readItem).toList());
      case "map" -> new Parameter.MapOf(requireNonNull(ENTRIES.read(xml)));
      default -> readValue(xml);
    };
  }

  private static void writeValue(XmlElement xml, Parameter.@Nullable Value value) {
    xml.remove(LIST_ITEM);
    TEXT.write(xml, value instanceof Parameter.Text text ? text.text() : null);
    if (value != null && !(value instanceof Parameter.Text)) {
      addItem(xml, value);
    }
  }

  private static void addItem(XmlElement parent, Parameter.Value value) {
    if (value instanceof Parameter.ListOf list) {
      XmlElement xml = parent.add(LIST);
      list.items().forEach(item -> addItem(xml, item));
    } else if (value instanceof Parameter.MapOf map) {
      ENTRIES.write(parent.add(MAP), map.entries());
    } else {
      writeValue(parent.add(VALUE), value);
    }
  }
}
