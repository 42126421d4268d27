package org.tokenway.check;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.namespace.QName;
import org.tokenway.model.BaseElement;
import org.tokenway.model.xml.Leftover;
import org.tokenway.model.xml.Markup;
import org.tokenway.model.xml.Namespaces;
import org.tokenway.model.xml.Spelling;

/** Judges what the reader of a model did not understand: it is harmless, or it is refused. */
final class LeftoverCheck {
  private static final String ZEEBE = "http://camunda.org/schema/zeebe/1.0";
  private static final String JBPM = "http://www.jboss.org/drools";

  /** Namespaces that look like one of the four, such as one with a slash too many. */
  private static final Pattern NEAR_VENDOR =
      Pattern.compile(
          "(?i)(?!.*(modeler|design)).*(activiti|flowable|camunda|operaton|cibseven).*");

  private static final Set<String> UNREAD_STANDARD_ATTRIBUTES =
      Set.of("instantiate", "eventGatewayType", "triggeredByEvent");

  private static final Map<String, String> REMEDIES =
      Map.of(
          "language",
          "Write the expression in EL, as ${...}.",
          "script",
          "Call a bean with an expression, or use a script task.",
          "resourceRef",
          "Name the users or groups in a resourceAssignmentExpression.",
          "eventGatewayType",
          "Start the process by one event, and wait for the others.",
          "variableName",
          "Remove it. The condition is looked at whenever any variable changes.",
          "eventListener",
          "Register the listener with addEventListener of the configuration.",
          "decisionRef",
          "Call the decision from a class or bean.",
          "topic",
          "Send the work from a class or bean, and wait for it in a receive task.",
          "connector",
          "Make the call from a class or bean.");

  private final Problems problems;

  LeftoverCheck(Problems problems) {
    this.problems = problems;
  }

  /** Checks an element, and reports its problems under the id of its owner. */
  void check(BaseElement element, BaseElement owner) {
    element.header().source().leftovers().forEach(leftover -> judge(leftover, owner));
  }

  private void judge(Leftover leftover, BaseElement owner) {
    Markup markup = leftover.markup();
    if (leftover.kind() == Leftover.Kind.FAULT) {
      problems.add(
          "invalid-value", owner, markup.line(), markup.text(), "Correct that, or remove it.");
    } else if (markup.name().equals(new QName(Namespaces.BPMN, "extensionElements"))) {
      for (Markup extension : markup.children()) {
        judge(new Leftover(Leftover.Kind.ELEMENT, leftover.parent(), extension, List.of()), owner);
      }
    } else if (bearsOnExecution(leftover) && !Harmless.covers(leftover, owner)) {
      report(leftover, owner);
    }
  }

  private void report(Leftover leftover, BaseElement owner) {
    boolean attribute = leftover.kind() == Leftover.Kind.ATTRIBUTE;
    QName name = leftover.markup().name();
    int line = leftover.markup().line();
    String written =
        (name.getPrefix().isEmpty() ? "" : name.getPrefix() + ":") + name.getLocalPart();
    String subject = attribute ? "The attribute " + written : "<" + written + ">";
    Optional<String> instead = Harmless.insteadOf(leftover).or(() -> designersOwn(leftover, owner));
    if (instead.isPresent()) {
      problems.warn("ignored-setting", owner, line, subject + " has no effect.", instead.get());
    } else {
      problems.add(
          attribute ? "unsupported-attribute" : "unsupported-element",
          owner,
          line,
          "%s is not supported %s <%s>."
              .formatted(subject, attribute ? "on" : "in", leftover.parent()),
          remedy(leftover));
    }
  }

  /** An attribute without a namespace that resembles nothing known is for the schema to refuse. */
  private static Optional<String> designersOwn(Leftover leftover, BaseElement owner) {
    QName name = leftover.markup().name();
    return leftover.kind() == Leftover.Kind.ATTRIBUTE
            && name.getNamespaceURI().isEmpty()
            && leftover.parent().equals(owner.elementName())
            && !UNREAD_STANDARD_ATTRIBUTES.contains(name.getLocalPart())
            && Spelling.nearest(name.getLocalPart(), leftover.expected()).isEmpty()
        ? Optional.of("If your own code reads it, give it a namespace of your own.")
        : Optional.empty();
  }

  private static boolean bearsOnExecution(Leftover leftover) {
    String namespace = leftover.markup().name().getNamespaceURI();
    String name = leftover.markup().name().getLocalPart();
    return switch (namespace) {
      case "", Namespaces.BPMN, ZEEBE -> true;
      case JBPM -> name.endsWith("-script");
      default ->
          Namespaces.VENDORS.contains(namespace)
              || (leftover.expected().contains(name) && NEAR_VENDOR.matcher(namespace).matches());
    };
  }

  private static String remedy(Leftover leftover) {
    String namespace = leftover.markup().name().getNamespaceURI();
    String name = leftover.markup().name().getLocalPart();
    if (namespace.equals(ZEEBE) || namespace.equals(JBPM)) {
      return "It belongs to %s. Say the same with the extensions of Activiti, Flowable or Camunda 7."
          .formatted(namespace.equals(ZEEBE) ? "Camunda 8" : "jBPM");
    }
    if (leftover.expected().contains(name) && !name.equals("language")) {
      return "The name is right, so it is there twice or its namespace, '%s', is wrong. Extensions need one such as %s."
          .formatted(namespace, Namespaces.ACTIVITI);
    }
    if (REMEDIES.containsKey(name)) {
      return REMEDIES.get(name);
    }
    return Spelling.nearest(name, leftover.expected())
        .map("Did you mean '%s'?"::formatted)
        .orElse("The process would not run as written, so remove it or model it another way.");
  }
}
