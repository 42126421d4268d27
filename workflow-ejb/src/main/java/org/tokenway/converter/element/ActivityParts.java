package org.tokenway.converter.element;

import static org.tokenway.converter.binding.Parts.TEXT;
import static org.tokenway.converter.binding.Parts.attribute;
import static org.tokenway.converter.binding.Parts.child;
import static org.tokenway.converter.binding.Parts.children;
import static org.tokenway.converter.binding.Parts.expression;
import static org.tokenway.converter.binding.Parts.extension;
import static org.tokenway.converter.binding.Parts.flag;
import static org.tokenway.converter.binding.Parts.group;
import static org.tokenway.converter.binding.Parts.number;
import static org.tokenway.converter.binding.Parts.reference;
import static org.tokenway.converter.binding.Parts.vendorAttribute;

import java.util.List;
import org.tokenway.converter.binding.Name;
import org.tokenway.converter.binding.Part;
import org.tokenway.model.activity.ActivitySettings;
import org.tokenway.model.activity.ActivitySettings.ExceptionMapping;
import org.tokenway.model.activity.Loop;
import org.tokenway.model.activity.Loop.EachInstance;
import org.tokenway.model.activity.Loop.MultiInstance;
import org.tokenway.model.activity.Loop.Standard;

/** What activities have in common. */
public final class ActivityParts {
  static final Part<String> COMPLETION_CONDITION = expression("completionCondition");

  /** The settings that any activity may have. */
  public static final Part<ActivitySettings> ACTIVITY = activity();

  private ActivityParts() {}

  private static Part<ActivitySettings> activity() {
    Part<Loop> loop =
        loop("standardLoopCharacteristics", Standard.class, standard())
            .or(loop("multiInstanceLoopCharacteristics", MultiInstance.class, multiInstance()));
    Part<Boolean> forCompensation = flag(attribute("isForCompensation"), false);
    Part<Integer> start = number(attribute("startQuantity")).orElse(1);
    Part<Integer> completion = number(attribute("completionQuantity")).orElse(1);
    Part<List<ExceptionMapping>> exceptions = exceptionMappings();
    return group(
        xml ->
            new ActivitySettings(
                xml.optional(loop, ActivitySettings::loop),
                xml.get(forCompensation, ActivitySettings::forCompensation),
                xml.get(start, ActivitySettings::startQuantity),
                xml.get(completion, ActivitySettings::completionQuantity),
                xml.get(exceptions, ActivitySettings::exceptionMappings)));
  }

  private static <L extends Loop> Part<Loop> loop(String name, Class<L> type, Part<L> content) {
    return child(Name.bpmn(name), content)
        .map(loop -> loop, loop -> type.isInstance(loop) ? type.cast(loop) : null);
  }

  private static Part<Standard> standard() {
    Part<String> condition = expression("loopCondition");
    Part<Boolean> testBefore = flag(attribute("testBefore"), false);
    Part<Integer> maximum = number(attribute("loopMaximum"));
    return group(
        xml ->
            new Standard(
                xml.optional(condition, Standard::condition),
                xml.get(testBefore, Standard::testBefore),
                xml.optional(maximum, Standard::maximum)));
  }

  private static Part<MultiInstance> multiInstance() {
    Part<Boolean> sequential = flag(attribute("isSequential"), false);
    Part<String> cardinality = expression("loopCardinality");
    Part<String> collection =
        vendorAttribute("collection").or(child(Name.bpmn("loopDataInputRef"), reference(TEXT)));
    Part<String> element = vendorAttribute("elementVariable").or(item("inputDataItem"));
    Part<String> index = vendorAttribute("elementIndexVariable");
    Part<String> outputCollection = child(Name.bpmn("loopDataOutputRef"), reference(TEXT));
    Part<String> outputElement = item("outputDataItem");
    Part<EachInstance> each =
        group(
            xml ->
                new EachInstance(
                    xml.get(NodeParts.ASYNC_BEFORE, EachInstance::asyncBefore),
                    xml.get(NodeParts.ASYNC_AFTER, EachInstance::asyncAfter),
                    xml.optional(NodeParts.RETRY_CYCLE, EachInstance::retryCycle)));
    return group(
        xml ->
            new MultiInstance(
                xml.get(sequential, MultiInstance::sequential),
                xml.optional(cardinality, MultiInstance::cardinality),
                xml.optional(collection, MultiInstance::collection),
                xml.optional(element, MultiInstance::elementVariable),
                xml.optional(index, MultiInstance::indexVariable),
                xml.optional(COMPLETION_CONDITION, MultiInstance::completionCondition),
                xml.optional(outputCollection, MultiInstance::outputCollection),
                xml.optional(outputElement, MultiInstance::outputElement),
                xml.get(each, MultiInstance::each)));
  }

  /** The variable of a data item is its name, or else its id. */
  private static Part<String> item(String elementName) {
    Part<String> name = attribute("name");
    Part<String> id = attribute("id");
    return child(
        Name.bpmn(elementName),
        Part.of(
            "the name",
            xml -> name.read(xml) == null ? id.read(xml) : name.read(xml),
            name::write));
  }

  private static Part<List<ExceptionMapping>> exceptionMappings() {
    Part<String> code = attribute("errorCode").orElse("");
    Part<Boolean> subclasses = flag(attribute("includeChildExceptions"), false);
    Part<ExceptionMapping> mapping =
        group(
            xml ->
                new ExceptionMapping(
                    xml.get(code, ExceptionMapping::errorCode),
                    xml.optional(TEXT, ExceptionMapping::className),
                    xml.get(subclasses, ExceptionMapping::includeSubclasses)));
    return extension(children(Name.vendor("mapException"), mapping));
  }
}
