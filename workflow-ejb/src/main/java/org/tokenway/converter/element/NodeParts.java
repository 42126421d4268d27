package org.tokenway.converter.element;

import static java.util.Objects.requireNonNull;
import static org.tokenway.converter.binding.Parts.TEXT;
import static org.tokenway.converter.binding.Parts.attribute;
import static org.tokenway.converter.binding.Parts.child;
import static org.tokenway.converter.binding.Parts.children;
import static org.tokenway.converter.binding.Parts.extension;
import static org.tokenway.converter.binding.Parts.flag;
import static org.tokenway.converter.binding.Parts.group;
import static org.tokenway.converter.binding.Parts.rawAttribute;
import static org.tokenway.converter.binding.Parts.reference;
import static org.tokenway.converter.binding.Parts.vendorAttribute;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.tokenway.converter.binding.Name;
import org.tokenway.converter.binding.Part;
import org.tokenway.model.Implementation;
import org.tokenway.model.Implementation.Field;
import org.tokenway.model.Listener;
import org.tokenway.model.NodeSettings;

/** What nodes of several kinds have in common. */
public final class NodeParts {
  static final Part<String> SKIP_EXPRESSION = vendorAttribute("skipExpression");
  static final Part<String> RESULT_VARIABLE =
      vendorAttribute("resultVariable", "resultVariableName");
  static final Part<String> MESSAGE_REF = reference(attribute("messageRef"));

  static final Part<Boolean> ASYNC_BEFORE = flag(vendorAttribute("async", "asyncBefore"), false);
  static final Part<Boolean> ASYNC_AFTER = flag(vendorAttribute("asyncAfter", "asyncLeave"), false);
  static final Part<String> RETRY_CYCLE =
      extension(child(Name.vendor("failedJobRetryTimeCycle"), TEXT));
  static final Part<Boolean> INSTANTIATE = flag(attribute("instantiate"), false);

  private static final Part<List<Field>> FIELDS = children(Name.vendor("field"), field());

  /** The class, expression, delegate expression or type of a task, with its fields. */
  public static final Part<Implementation> IMPLEMENTATION =
      implementation(name -> vendorAttribute(name), extension(FIELDS));

  static final Part<List<Listener>> EXECUTION_LISTENERS = listeners("executionListener");

  /** The settings that any flow node may have. */
  public static final Part<NodeSettings> NODE = node();

  private NodeParts() {}

  static Part<List<Listener>> listeners(String elementName) {
    Part<String> event = attribute("event");
    Part<Implementation> code = implementation(name -> attribute(name), FIELDS);
    Part<String> format = attribute("scriptFormat", "language");
    Part<String> text = TEXT.orElse("");
    Part<Listener.Script> script =
        child(
            Name.vendor("script"),
            group(
                xml ->
                    new Listener.Script(
                        xml.optional(format, Listener.Script::format),
                        xml.get(text, Listener.Script::text))));
    Part<Listener> listener =
        group(
            xml ->
                new Listener(
                    xml.optional(event, Listener::event),
                    xml.optional(code, Listener::implementation),
                    xml.optional(script, Listener::script)));
    return extension(children(Name.vendor(elementName), listener));
  }

  /** Returns a vendor attribute that lists ids or expressions. */
  static Part<List<String>> commaList(String name) {
    return vendorAttribute(name)
        .map(NodeParts::split, items -> String.join(",", items))
        .orElse(List.of());
  }

  /** Splits at the commas that are outside expressions and brackets. */
  static List<String> split(String list) {
    List<String> items = new ArrayList<>();
    int depth = 0;
    int start = 0;
    char quote = 0;
    for (int i = 0; i < list.length(); i++) {
      char c = list.charAt(i);
      if (quote != 0) {
        quote = c == quote && list.charAt(i - 1) != '\\' ? 0 : quote;
      } else if (depth > 0 && (c == '\'' || c == '"')) {
        quote = c;
      } else if (c == '{' || c == '(') {
        depth++;
      } else if (c == '}' || c == ')') {
        depth = Math.max(0, depth - 1);
      } else if (c == ',' && depth == 0) {
        items.add(list.substring(start, i));
        start = i + 1;
      }
    }
    items.add(list.substring(start));
    return items.stream().map(String::strip).filter(item -> !item.isEmpty()).toList();
  }

  private static Part<NodeSettings> node() {
    Part<String> defaultFlow = attribute("default");

    return group(
        xml ->
            new NodeSettings(
                xml.optional(defaultFlow, NodeSettings::defaultFlow),
                xml.get(ASYNC_BEFORE, NodeSettings::asyncBefore),
                xml.get(ASYNC_AFTER, NodeSettings::asyncAfter),
                xml.optional(RETRY_CYCLE, NodeSettings::retryCycle),
                xml.optional(SKIP_EXPRESSION, NodeSettings::skipExpression),
                xml.get(EXECUTION_LISTENERS, NodeSettings::executionListeners),
                xml.get(DataParts.DATA_FLOW, NodeSettings::data)));
  }

  private static Part<Field> field() {
    Part<String> name = attribute("name").orElse("");
    Part<String> string =
        rawAttribute(Name.plain("stringValue")).or(child(Name.vendor("string"), TEXT.orElse("")));
    Part<String> expression = attribute("expression").or(child(Name.vendor("expression"), TEXT));
    return group(
        xml ->
            new Field(
                xml.get(name, Field::name),
                xml.optional(string, Field::string),
                xml.optional(expression, Field::expression)));
  }

  private static Part<Implementation> implementation(
      Function<String, Part<String>> attribute, Part<List<Field>> fields) {
    Part<Implementation> code =
        code(attribute.apply("class"), Implementation.Kind.CLASS)
            .or(code(attribute.apply("expression"), Implementation.Kind.EXPRESSION))
            .or(
                code(
                    attribute.apply("delegateExpression"), Implementation.Kind.DELEGATE_EXPRESSION))
            .or(code(attribute.apply("type"), Implementation.Kind.TYPE));
    return Part.of(
        "the implementation",
        xml -> {
          Implementation found = code.read(xml);
          return found == null
              ? null
              : new Implementation(found.kind(), found.value(), requireNonNull(fields.read(xml)));
        },
        (xml, value) -> {
          code.write(
              xml,
              value == null ? null : new Implementation(value.kind(), value.value(), List.of()));
          fields.write(xml, value == null ? List.of() : value.fields());
        });
  }

  private static Part<Implementation> code(Part<String> attribute, Implementation.Kind kind) {
    return attribute.map(
        value -> new Implementation(kind, value, List.of()),
        code -> code.kind() == kind ? code.value() : null);
  }
}
