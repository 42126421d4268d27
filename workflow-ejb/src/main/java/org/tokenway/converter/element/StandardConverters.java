package org.tokenway.converter.element;

import static org.tokenway.converter.binding.Parts.HEADER;
import static org.tokenway.converter.binding.Parts.TEXT;
import static org.tokenway.converter.binding.Parts.attribute;
import static org.tokenway.converter.binding.Parts.child;
import static org.tokenway.converter.binding.Parts.elements;
import static org.tokenway.converter.binding.Parts.expression;
import static org.tokenway.converter.binding.Parts.extension;
import static org.tokenway.converter.binding.Parts.flag;
import static org.tokenway.converter.binding.Parts.reference;
import static org.tokenway.converter.element.NodeParts.EXECUTION_LISTENERS;
import static org.tokenway.converter.element.NodeParts.NODE;
import static org.tokenway.converter.element.NodeParts.SKIP_EXPRESSION;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.tokenway.converter.binding.ElementConverter;
import org.tokenway.converter.binding.Name;
import org.tokenway.converter.binding.Part;
import org.tokenway.converter.binding.Parts;
import org.tokenway.model.Association;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.Declaration;
import org.tokenway.model.FlowElement;
import org.tokenway.model.Gateway;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.RootElement;
import org.tokenway.model.SequenceFlow;
import org.tokenway.model.data.DataObject;
import org.tokenway.model.data.DataObjectReference;
import org.tokenway.model.data.DataStoreReference;

/** The converters that every reader starts with. */
public final class StandardConverters {
  private static final Part<String> SOURCE = reference(attribute("sourceRef")).orElse("");
  private static final Part<String> TARGET = reference(attribute("targetRef")).orElse("");

  private StandardConverters() {}

  public static List<ElementConverter<?>> all() {
    List<ElementConverter<?>> all = new ArrayList<>();
    Collections.addAll(
        all,
        definitions(),
        declaration(),
        process(),
        sequenceFlow(),
        association(),
        gateway(),
        dataObject(),
        dataObjectReference(),
        dataStoreReference(),
        ActivityConverters.plainTask(),
        ActivityConverters.userTask(),
        ActivityConverters.serviceTask(),
        ActivityConverters.receiveTask(),
        ActivityConverters.scriptTask(),
        ActivityConverters.subProcess(),
        CallActivityConverter.create());
    all.addAll(EventConverters.all());
    all.addAll(EventDefinitionConverters.all());
    return all;
  }

  private static ElementConverter<BpmnModel> definitions() {
    Part<String> namespace = attribute("targetNamespace").orElse("");
    Part<List<RootElement>> roots = elements(RootElement.class);
    return ElementConverter.of(
        BpmnModel.class,
        xml ->
            new BpmnModel(
                xml.get(HEADER, BpmnModel::header),
                xml.get(namespace, BpmnModel::targetNamespace),
                xml.get(roots, BpmnModel::rootElements)),
        "definitions");
  }

  private static ElementConverter<Declaration> declaration() {
    Map<Declaration.Kind, Part<String>> values =
        Map.of(
            Declaration.Kind.SIGNAL,
            Parts.choice(
                Parts.vendorAttribute("scope"),
                Map.of("global", "global", Declaration.INSTANCE_SCOPE, Declaration.INSTANCE_SCOPE)),
            Declaration.Kind.ERROR,
            attribute("errorCode"),
            Declaration.Kind.ESCALATION,
            attribute("escalationCode"),
            Declaration.Kind.ITEM_DEFINITION,
            attribute("structureRef"));
    return ElementConverter.ofKinds(
        Declaration.class,
        List.of(Declaration.Kind.values()),
        Declaration.Kind::elementName,
        (kind, xml) -> {
          Part<String> value = values.get(kind);
          return new Declaration(
              xml.get(HEADER, Declaration::header),
              kind,
              value == null ? null : xml.optional(value, Declaration::value));
        });
  }

  private static ElementConverter<ProcessModel> process() {
    Part<Boolean> executable = flag(attribute("isExecutable"), true);
    Part<List<String>> users = NodeParts.commaList("candidateStarterUsers");
    Part<List<String>> groups = NodeParts.commaList("candidateStarterGroups");
    Part<List<FlowElement>> elements = elements(FlowElement.class);
    return ElementConverter.of(
        ProcessModel.class,
        xml ->
            new ProcessModel(
                xml.get(HEADER, ProcessModel::header),
                xml.get(executable, ProcessModel::executable),
                xml.get(users, ProcessModel::candidateStarterUsers),
                xml.get(groups, ProcessModel::candidateStarterGroups),
                xml.get(EXECUTION_LISTENERS, ProcessModel::executionListeners),
                xml.get(DataParts.ITEMS, ProcessModel::dataItems),
                xml.get(elements, ProcessModel::elements)),
        "process");
  }

  private static ElementConverter<SequenceFlow> sequenceFlow() {
    Part<String> condition = expression("conditionExpression");
    return ElementConverter.of(
        SequenceFlow.class,
        xml ->
            new SequenceFlow(
                xml.get(HEADER, SequenceFlow::header),
                xml.get(SOURCE, SequenceFlow::sourceRef),
                xml.get(TARGET, SequenceFlow::targetRef),
                xml.optional(condition, SequenceFlow::condition),
                xml.optional(SKIP_EXPRESSION, SequenceFlow::skipExpression),
                xml.get(EXECUTION_LISTENERS, SequenceFlow::executionListeners)),
        "sequenceFlow");
  }

  private static ElementConverter<Association> association() {
    return ElementConverter.of(
        Association.class,
        xml ->
            new Association(
                xml.get(HEADER, Association::header),
                xml.get(SOURCE, Association::sourceRef),
                xml.get(TARGET, Association::targetRef)),
        "association");
  }

  private static ElementConverter<Gateway> gateway() {
    Part<String> activation = expression("activationCondition");
    return ElementConverter.ofKinds(
        Gateway.class,
        List.of(Gateway.Kind.values()),
        Gateway.Kind::elementName,
        (kind, xml) ->
            new Gateway(
                xml.get(HEADER, Gateway::header),
                xml.get(NODE, Gateway::node),
                kind,
                kind == Gateway.Kind.COMPLEX
                    ? xml.optional(activation, Gateway::activationCondition)
                    : null,
                kind == Gateway.Kind.EVENT_BASED
                    && xml.get(NodeParts.INSTANTIATE, Gateway::instantiate)));
  }

  private static ElementConverter<DataObject> dataObject() {
    Part<String> type = reference(attribute("itemSubjectRef"));
    Part<String> value = extension(child(Name.vendor("value"), TEXT));
    return ElementConverter.of(
        DataObject.class,
        xml ->
            new DataObject(
                xml.get(HEADER, DataObject::header),
                xml.optional(type, DataObject::itemSubjectRef),
                xml.optional(value, DataObject::value)),
        "dataObject");
  }

  private static ElementConverter<DataObjectReference> dataObjectReference() {
    Part<String> object = attribute("dataObjectRef");
    return ElementConverter.of(
        DataObjectReference.class,
        xml ->
            new DataObjectReference(
                xml.get(HEADER, DataObjectReference::header),
                xml.optional(object, DataObjectReference::dataObjectRef)),
        "dataObjectReference");
  }

  private static ElementConverter<DataStoreReference> dataStoreReference() {
    return ElementConverter.of(
        DataStoreReference.class,
        xml -> new DataStoreReference(xml.get(HEADER, DataStoreReference::header)),
        "dataStoreReference");
  }
}
