package org.tokenway.check;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.xml.namespace.QName;
import org.tokenway.model.BaseElement;
import org.tokenway.model.activity.Assignment;
import org.tokenway.model.activity.UserTask;
import org.tokenway.model.xml.Leftover;
import org.tokenway.model.xml.Markup;
import org.tokenway.model.xml.Namespaces;

/**
 * The attributes and elements that the engine can leave unread without changing how a model runs.
 */
final class Harmless {
  /** A word is a name, which is harmless with any value, or a name and its one harmless value. */
  private static final Set<String> STANDARD_ATTRIBUTES =
      words(
          """
          id name textFormat exporter exporterVersion expressionLanguage typeLanguage
          processType isClosed definitionalCollaborationRef gatewayDirection isImmediate
          associationDirection implementation operationRef method behavior evaluatesToTypeRef
          itemSubjectRef itemRef itemKind structureRef isCollection dataStoreRef
          instantiate=false eventGatewayType=exclusive triggeredByEvent=false local=false""");

  private static final Set<String> STANDARD_ELEMENTS =
      words(
          """
          documentation incoming outgoing laneSet textAnnotation group auditing monitoring
          categoryValueRef dataState inputSet outputSet ioBinding supportedInterfaceRef supports
          rendering resourceRole performer operationRef source target dataInputRefs dataOutputRefs
          optionalInputRefs optionalOutputRefs whileExecutingInputRefs whileExecutingOutputRefs
          inputSetRefs outputSetRefs""");

  private static final Set<String> ROOT_ELEMENTS =
      words(
          """
          import relationship collaboration choreography category correlationProperty dataStore
          endPoint interface partnerEntity partnerRole resource globalTask globalManualTask
          globalUserTask globalScriptTask globalBusinessRuleTask globalConversation
          globalChoreographyTask""");

  /** The Flowable modeller puts the two about error variables on every error event. */
  private static final Set<String> VENDOR_ATTRIBUTES =
      words(
          """
          exclusive=true asyncLeaveExclusive asyncAfterExclusive versionTag extensionId
          isStartableInTasklist=true isEagerExecutionFetching errorVariableLocalScope
          errorVariableTransient
          modelerTemplate modelerTemplateVersion modelerTemplateIcon diagramRelationId
          sourceDockerX sourceDockerY targetDockerX targetDockerY formFieldValidation
          sameDeployment fallbackToDefaultTenant calledElementType=key
          async=false asyncBefore=false asyncAfter=false asyncLeave=false completeAsync=false
          autoStoreVariables=false storeResultVariableAsTransient=false triggerable=false
          useLocalScopeForResultVariable=false useLocalScopeForOutParameters=false
          terminateMultiInstance=false noWaitStatesAsyncLeave=false""");

  private static final Set<String> VENDOR_ELEMENTS =
      words(
          """
          properties localization versionTag userTaskForm task-candidates-type static-form-key
          work-form-field-validation""");

  /**
   * Vendors' names that change no path of a process, but whose authors expect something of them.
   */
  private static final Map<Set<String>, String> IGNORED =
      Map.of(
          words("exclusive"), "Remove it. The jobs of one instance always take turns.",
          words("jobPriority taskPriority"),
              "Remove it. Jobs run in the order in which they fall due.",
          words("historyTimeToLive historyLevel includeInHistory"),
              "Remove it. The engine keeps the same history of every process.",
          words("isStartableInTasklist"),
              "Say who may start the process with candidateStarterGroups.",
          words("followUpDate"), "Use dueDate, or a timer on the task.",
          words("processInstanceName"), "Tell instances apart by their business key.",
          words("formRef formRefBinding formRefVersion"),
              "Name a page with formKey, or list the fields in formData.",
          words("dataType userType text processCategory multiLoopType"),
              "It comes from a designer, not an engine. If your own code reads it, give it a namespace of your own.");

  private Harmless() {}

  static boolean covers(Leftover leftover, BaseElement owner) {
    return leftover.kind() == Leftover.Kind.ATTRIBUTE
        ? coversAttribute(leftover.markup(), leftover.parent())
        : coversElement(leftover.markup(), leftover.parent(), owner);
  }

  /** Returns what to do in place of a setting that is accepted, but ignored. */
  static Optional<String> insteadOf(Leftover leftover) {
    QName name = leftover.markup().name();
    return IGNORED.entrySet().stream()
        .filter(
            entry ->
                Namespaces.VENDORS.contains(name.getNamespaceURI())
                    && entry.getKey().contains(name.getLocalPart()))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  private static boolean coversAttribute(Markup attribute, String parent) {
    String name = attribute.name().getLocalPart();
    String value = attribute.text().strip().toLowerCase(Locale.ROOT);
    Set<String> known =
        attribute.name().getNamespaceURI().isEmpty() ? STANDARD_ATTRIBUTES : VENDOR_ATTRIBUTES;
    return value.isEmpty()
        || known.contains(name)
        || known.contains(name + "=" + value)
        || (name.equals("language") && parent.startsWith("time"));
  }

  private static boolean coversElement(Markup element, String parent, BaseElement owner) {
    String name = element.name().getLocalPart();
    if (parent.equals("documentation")) {
      return true;
    }
    if (!element.name().getNamespaceURI().equals(Namespaces.BPMN)) {
      return VENDOR_ELEMENTS.contains(name);
    }
    return switch (name) {
      case "extension" -> !"true".equals(element.attribute("mustUnderstand"));
      case "humanPerformer", "potentialOwner" -> !parent.equals("userTask");
      // Beside an assignment that runs, a resource only describes the role.
      case "resourceRef" ->
          owner instanceof UserTask task && !task.assignment().equals(Assignment.NONE);
      default ->
          STANDARD_ELEMENTS.contains(name)
              || (parent.equals("definitions") && ROOT_ELEMENTS.contains(name));
    };
  }

  private static Set<String> words(String text) {
    return Set.of(text.split("\\s+"));
  }
}
