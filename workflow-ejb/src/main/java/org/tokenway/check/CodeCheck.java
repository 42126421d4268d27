package org.tokenway.check;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tokenway.model.BaseElement;
import org.tokenway.model.FlowNode;
import org.tokenway.model.Implementation;
import org.tokenway.model.Implementation.Field;
import org.tokenway.model.Implementation.Kind;
import org.tokenway.model.Listener;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.SequenceFlow;
import org.tokenway.model.activity.UserTask;

/** Checks listeners and the other places where a model calls code. */
final class CodeCheck {
  private static final List<String> NODE_EVENTS = List.of("start", "end");
  private static final List<String> FLOW_EVENTS = List.of("take", "start", "end");
  private static final List<String> TASK_EVENTS =
      List.of("create", "assignment", "complete", "delete", "all");

  private final Problems problems;

  CodeCheck(Problems problems) {
    this.problems = problems;
  }

  void checkListeners(BaseElement element) {
    if (element instanceof ProcessModel process) {
      check(element, process.executionListeners(), NODE_EVENTS);
    } else if (element instanceof SequenceFlow flow) {
      check(element, flow.executionListeners(), FLOW_EVENTS);
    } else if (element instanceof FlowNode node) {
      check(element, node.node().executionListeners(), NODE_EVENTS);
    }
    if (element instanceof UserTask task) {
      check(element, task.taskListeners(), TASK_EVENTS);
    }
  }

  void checkCall(BaseElement element, Implementation code, @Nullable String resultVariable) {
    if (resultVariable != null && code.kind() != Kind.EXPRESSION) {
      problems.invalid(
          element,
          "Only an expression has a result to put in '%s'.".formatted(resultVariable),
          "Remove resultVariable, and let the code set the variable.");
    } else if (resultVariable == null) {
      warnOfPlainText(element, code);
    }
    checkFields(element, code);
  }

  private void warnOfPlainText(BaseElement element, Implementation code) {
    if (code.kind() == Kind.EXPRESSION
        && !code.value().contains("${")
        && !code.value().contains("#{")) {
      problems.warn(
          "no-effect",
          element,
          "The expression '%s' is plain text, so it calls nothing.".formatted(code.value()),
          "Write it as ${...}.");
    }
  }

  private void check(BaseElement element, List<Listener> listeners, List<String> events) {
    for (Listener listener : listeners) {
      String event = listener.event();
      if (event != null && !events.contains(event)) {
        problems.invalid(
            element,
            "A listener waits for '%s', which never happens here.".formatted(event),
            "Use one of: " + String.join(", ", events) + ".");
      }
      Implementation code = listener.implementation();
      // Flowable marks a listener that has a script with type="script".
      boolean calls = code != null && code.kind() != Kind.TYPE;
      if (calls == (listener.script() != null)) {
        problems.missing(
            element,
            "A listener has " + (calls ? "two things" : "nothing") + " to call.",
            "Give it one class, expression, delegateExpression or script.");
      } else if (code != null) {
        checkCall(element, code, null);
      }
    }
  }

  private void checkFields(BaseElement element, Implementation code) {
    Set<String> names = new HashSet<>();
    for (Field field : code.fields()) {
      if (field.name().isEmpty()) {
        problems.missing(element, "A field has no name.", "Give it one.");
      } else if (!names.add(field.name())) {
        problems.invalid(
            element, "The field '%s' is set twice.".formatted(field.name()), "Keep one.");
      } else if ((field.string() == null) == (field.expression() == null)) {
        problems.invalid(
            element,
            "The field '%s' needs either a string or an expression.".formatted(field.name()),
            "Give it exactly one.");
      }
    }
  }
}
