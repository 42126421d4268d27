package org.tokenway.converter.element;

import static org.tokenway.converter.binding.Parts.HEADER;
import static org.tokenway.converter.binding.Parts.RAW_TEXT;
import static org.tokenway.converter.binding.Parts.attribute;
import static org.tokenway.converter.binding.Parts.child;
import static org.tokenway.converter.binding.Parts.choice;
import static org.tokenway.converter.binding.Parts.elements;
import static org.tokenway.converter.binding.Parts.flag;
import static org.tokenway.converter.binding.Parts.group;
import static org.tokenway.converter.binding.Parts.vendorAttribute;
import static org.tokenway.converter.element.ActivityParts.ACTIVITY;
import static org.tokenway.converter.element.NodeParts.IMPLEMENTATION;
import static org.tokenway.converter.element.NodeParts.MESSAGE_REF;
import static org.tokenway.converter.element.NodeParts.NODE;
import static org.tokenway.converter.element.NodeParts.RESULT_VARIABLE;

import java.util.List;
import java.util.Map;
import org.tokenway.converter.binding.ElementConverter;
import org.tokenway.converter.binding.Name;
import org.tokenway.converter.binding.Part;
import org.tokenway.model.FlowElement;
import org.tokenway.model.Listener;
import org.tokenway.model.activity.PlainTask;
import org.tokenway.model.activity.ReceiveTask;
import org.tokenway.model.activity.ScriptTask;
import org.tokenway.model.activity.ServiceTask;
import org.tokenway.model.activity.SubProcess;
import org.tokenway.model.activity.SubProcess.AdHoc;
import org.tokenway.model.activity.UserTask;

/** The converters of tasks and sub-processes. */
final class ActivityConverters {
  private ActivityConverters() {}

  static ElementConverter<PlainTask> plainTask() {
    return ElementConverter.of(
        PlainTask.class,
        xml ->
            new PlainTask(
                xml.get(HEADER, PlainTask::header),
                xml.get(NODE, PlainTask::node),
                xml.get(ACTIVITY, PlainTask::activity),
                xml.elementName().equals("manualTask")),
        "task",
        "manualTask");
  }

  static ElementConverter<UserTask> userTask() {
    Part<String> dueDate = vendorAttribute("dueDate");
    Part<String> priority = vendorAttribute("priority");
    Part<String> category = vendorAttribute("category");
    Part<List<Listener>> listeners = NodeParts.listeners("taskListener");
    return ElementConverter.of(
        UserTask.class,
        xml ->
            new UserTask(
                xml.get(HEADER, UserTask::header),
                xml.get(NODE, UserTask::node),
                xml.get(ACTIVITY, UserTask::activity),
                xml.get(AssignmentParts.ASSIGNMENT, UserTask::assignment),
                xml.optional(dueDate, UserTask::dueDate),
                xml.optional(priority, UserTask::priority),
                xml.optional(category, UserTask::category),
                xml.get(FormParts.FORM, UserTask::form),
                xml.get(listeners, UserTask::taskListeners)),
        "userTask");
  }

  static ElementConverter<ServiceTask> serviceTask() {
    Part<Boolean> triggerable = flag(vendorAttribute("triggerable"), false);
    return ElementConverter.ofKinds(
        ServiceTask.class,
        List.of(ServiceTask.Kind.values()),
        ServiceTask.Kind::elementName,
        (kind, xml) ->
            new ServiceTask(
                xml.get(HEADER, ServiceTask::header),
                xml.get(NODE, ServiceTask::node),
                xml.get(ACTIVITY, ServiceTask::activity),
                kind,
                xml.optional(IMPLEMENTATION, ServiceTask::implementation),
                xml.optional(RESULT_VARIABLE, ServiceTask::resultVariable),
                xml.get(triggerable, ServiceTask::triggerable),
                kind == ServiceTask.Kind.SEND
                    ? xml.optional(MESSAGE_REF, ServiceTask::messageRef)
                    : null));
  }

  static ElementConverter<ReceiveTask> receiveTask() {
    return ElementConverter.of(
        ReceiveTask.class,
        xml ->
            new ReceiveTask(
                xml.get(HEADER, ReceiveTask::header),
                xml.get(NODE, ReceiveTask::node),
                xml.get(ACTIVITY, ReceiveTask::activity),
                xml.optional(MESSAGE_REF, ReceiveTask::messageRef),
                xml.get(NodeParts.INSTANTIATE, ReceiveTask::instantiate)),
        "receiveTask");
  }

  static ElementConverter<ScriptTask> scriptTask() {
    Part<String> format = attribute("scriptFormat");
    Part<String> script = child(Name.bpmn("script"), RAW_TEXT).orElse("");
    return ElementConverter.of(
        ScriptTask.class,
        xml ->
            new ScriptTask(
                xml.get(HEADER, ScriptTask::header),
                xml.get(NODE, ScriptTask::node),
                xml.get(ACTIVITY, ScriptTask::activity),
                xml.optional(format, ScriptTask::scriptFormat),
                xml.get(script, ScriptTask::script),
                xml.optional(RESULT_VARIABLE, ScriptTask::resultVariable)),
        "scriptTask");
  }

  static ElementConverter<SubProcess> subProcess() {
    Part<SubProcess.Kind> embeddedOrEvent =
        flag(attribute("triggeredByEvent"), false)
            .map(
                byEvent -> byEvent ? SubProcess.Kind.EVENT : SubProcess.Kind.EMBEDDED,
                kind -> kind == SubProcess.Kind.EVENT);
    Part<AdHoc> adHoc = adHoc();
    Part<List<FlowElement>> elements = elements(FlowElement.class);
    return ElementConverter.of(
        SubProcess.class,
        xml -> {
          SubProcess.Kind kind =
              switch (xml.elementName()) {
                case "transaction" -> SubProcess.Kind.TRANSACTION;
                case "adHocSubProcess" -> SubProcess.Kind.AD_HOC;
                default -> xml.get(embeddedOrEvent, SubProcess::kind);
              };
          return new SubProcess(
              xml.get(HEADER, SubProcess::header),
              xml.get(NODE, SubProcess::node),
              xml.get(ACTIVITY, SubProcess::activity),
              kind,
              kind == SubProcess.Kind.AD_HOC ? xml.get(adHoc, SubProcess::adHoc) : AdHoc.DEFAULT,
              xml.get(elements, SubProcess::elements));
        },
        "subProcess",
        "transaction",
        "adHocSubProcess");
  }

  private static Part<AdHoc> adHoc() {
    Part<Boolean> sequential =
        choice(attribute("ordering"), Map.of("Sequential", true, "Parallel", false)).orElse(false);
    Part<Boolean> cancel = flag(attribute("cancelRemainingInstances"), true);
    return group(
        xml ->
            new AdHoc(
                xml.get(sequential, AdHoc::sequential),
                xml.optional(ActivityParts.COMPLETION_CONDITION, AdHoc::completionCondition),
                xml.get(cancel, AdHoc::cancelRemainingInstances)));
  }
}
