package org.tokenway.converter.element;

import static org.tokenway.converter.binding.Parts.HEADER;
import static org.tokenway.converter.binding.Parts.attribute;
import static org.tokenway.converter.binding.Parts.children;
import static org.tokenway.converter.binding.Parts.choice;
import static org.tokenway.converter.binding.Parts.extension;
import static org.tokenway.converter.binding.Parts.flag;
import static org.tokenway.converter.binding.Parts.group;
import static org.tokenway.converter.binding.Parts.reference;
import static org.tokenway.converter.binding.Parts.vendorAttribute;
import static org.tokenway.converter.element.ActivityParts.ACTIVITY;
import static org.tokenway.converter.element.NodeParts.NODE;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tokenway.converter.binding.ElementConverter;
import org.tokenway.converter.binding.Name;
import org.tokenway.converter.binding.Part;
import org.tokenway.model.activity.CallActivity;
import org.tokenway.model.activity.CallActivity.Binding;
import org.tokenway.model.activity.CallActivity.Mapping;
import org.tokenway.model.activity.CallActivity.Target;

/** The converter of call activities. */
final class CallActivityConverter {
  private static final Name IN = Name.vendor("in");
  private static final Name OUT = Name.vendor("out");

  private CallActivityConverter() {}

  static ElementConverter<CallActivity> create() {
    Part<Target> target = target();
    Part<String> businessKey =
        vendorAttribute("businessKey").or(single(IN, attribute("businessKey")));
    Part<Boolean> inheritBusinessKey = flag(vendorAttribute("inheritBusinessKey"), false);
    Part<Boolean> inheritVariables =
        whenSet("inheritVariables", true).or(allVariables(IN)).orElse(false);
    Part<Boolean> returnVariables = allVariables(OUT).orElse(false);
    Part<List<Mapping>> in = mappings(IN);
    Part<List<Mapping>> out = mappings(OUT);
    return ElementConverter.of(
        CallActivity.class,
        xml ->
            new CallActivity(
                xml.get(HEADER, CallActivity::header),
                xml.get(NODE, CallActivity::node),
                xml.get(ACTIVITY, CallActivity::activity),
                xml.get(target, CallActivity::target),
                xml.optional(businessKey, CallActivity::businessKey),
                xml.get(inheritBusinessKey, CallActivity::inheritBusinessKey),
                xml.get(inheritVariables, CallActivity::inheritVariables),
                xml.get(returnVariables, CallActivity::returnVariables),
                xml.get(in, CallActivity::in),
                xml.get(out, CallActivity::out)),
        "callActivity");
  }

  private static Part<Target> target() {
    Part<String> key = reference(attribute("calledElement")).orElse("");
    Map<String, Binding> bindings =
        Map.of(
            "latest", Binding.LATEST, "deployment", Binding.DEPLOYMENT, "version", Binding.VERSION);
    Part<Binding> binding =
        choice(vendorAttribute("calledElementBinding"), bindings)
            .or(whenSet("sameDeployment", Binding.DEPLOYMENT))
            .orElse(Binding.LATEST);
    Part<String> version = vendorAttribute("calledElementVersion");
    return group(
        xml ->
            new Target(
                xml.get(key, Target::key),
                xml.get(binding, Target::binding),
                xml.optional(version, Target::version)));
  }

  private static Part<List<Mapping>> mappings(Name name) {
    Part<String> source = attribute("source");
    Part<String> expression = attribute("sourceExpression");
    Part<String> target = attribute("target").orElse("");
    Part<Mapping> mapping =
        group(
            xml ->
                new Mapping(
                    xml.optional(source, Mapping::source),
                    xml.optional(expression, Mapping::sourceExpression),
                    xml.get(target, Mapping::target)));
    Mapping none = new Mapping(null, null, "");
    return extension(
        children(name, mapping.map(each -> each.equals(none) ? null : each, each -> each)));
  }

  private static Part<Boolean> allVariables(Name name) {
    return single(name, choice(attribute("variables"), Map.of("all", true)));
  }

  /** Returns a value that a vendor flag stands for; a flag that is off says nothing. */
  private static <V> Part<V> whenSet(String attribute, V meaning) {
    return flag(vendorAttribute(attribute), false)
        .map(set -> set ? meaning : null, meaning::equals);
  }

  /** Returns a value that one of several {@code in} or {@code out} elements gives. */
  private static <V> Part<V> single(Name name, Part<V> content) {
    return extension(
        children(name, content)
            .map(
                values -> {
                  if (Set.copyOf(values).size() > 1) {
                    throw new IllegalArgumentException("a single value");
                  }
                  return values.isEmpty() ? null : values.get(0);
                },
                List::of));
  }
}
