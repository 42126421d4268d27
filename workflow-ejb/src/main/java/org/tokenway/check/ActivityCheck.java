package org.tokenway.check;

import java.util.stream.Stream;
import org.tokenway.model.Declaration;
import org.tokenway.model.Implementation;
import org.tokenway.model.activity.Activity;
import org.tokenway.model.activity.ActivitySettings;
import org.tokenway.model.activity.CallActivity;
import org.tokenway.model.activity.CallActivity.Binding;
import org.tokenway.model.activity.CallActivity.Mapping;
import org.tokenway.model.activity.Loop;
import org.tokenway.model.activity.ReceiveTask;
import org.tokenway.model.activity.ScriptTask;
import org.tokenway.model.activity.ServiceTask;
import org.tokenway.model.activity.SubProcess;

/** Checks that tasks, call activities and loops have what they need to run. */
final class ActivityCheck {
  private final References references;
  private final CodeCheck code;
  private final Problems problems;

  ActivityCheck(References references, CodeCheck code, Problems problems) {
    this.references = references;
    this.code = code;
    this.problems = problems;
  }

  void check(Activity activity) {
    checkSettings(activity, activity.activity());
    if (activity instanceof ServiceTask task) {
      checkServiceTask(task);
    } else if (activity instanceof ReceiveTask task
        && (task.messageRef() != null || task.instantiate())) {
      references.require(task, Declaration.Kind.MESSAGE, task.messageRef());
    } else if (activity instanceof ScriptTask task && task.script().isBlank()) {
      problems.missing(task, "The script task has no script.", "Write one, or use a plain task.");
    } else if (activity instanceof CallActivity call) {
      checkCall(call);
    }
  }

  private void checkSettings(Activity activity, ActivitySettings settings) {
    if (settings.startQuantity() < 1 || settings.completionQuantity() < 1) {
      problems.invalid(
          activity,
          "startQuantity and completionQuantity must be at least 1.",
          "Raise the one that is not.");
    }
    if (settings.exceptionMappings().stream().anyMatch(each -> each.errorCode().isEmpty())) {
      problems.missing(activity, "A mapException has no errorCode.", "Give it one.");
    }
    if (!settings.exceptionMappings().isEmpty()
        && !(activity instanceof ServiceTask
            || activity instanceof ScriptTask
            || activity instanceof CallActivity)) {
      problems.misplaced(
          activity,
          "Only service tasks, script tasks and call activities map exceptions.",
          "Move the mapException to one.");
    }
    Loop loop = settings.loop();
    if (loop != null && activity instanceof ReceiveTask task && task.instantiate()) {
      problems.misplaced(
          activity, "A task that starts the process cannot repeat.", "Remove the loop.");
    }
    if (loop != null
        && activity instanceof SubProcess inner
        && inner.kind() == SubProcess.Kind.EVENT) {
      problems.misplaced(
          activity, "An event sub-process cannot loop.", "Repeat an activity inside it.");
    } else if (loop instanceof Loop.Standard standard) {
      checkStandardLoop(activity, standard);
    } else if (loop instanceof Loop.MultiInstance multi) {
      checkMultiInstance(activity, multi);
    }
  }

  private void checkStandardLoop(Activity activity, Loop.Standard loop) {
    Integer maximum = loop.maximum();
    if (loop.condition() == null && maximum == null) {
      problems.missing(
          activity, "Nothing ends the loop.", "Give it a loopCondition or a loopMaximum.");
    } else if (maximum != null && maximum < 0) {
      problems.invalid(
          activity, "loopMaximum must not be negative.", "Give the most rounds to run.");
    }
  }

  private void checkMultiInstance(Activity activity, Loop.MultiInstance loop) {
    if (loop.cardinality() == null && loop.collection() == null) {
      problems.missing(
          activity,
          "Nothing says how many instances to run.",
          "Give a loopCardinality, collection or loopDataInputRef.");
    }
    if (loop.outputCollection() != null && loop.outputElement() == null) {
      problems.missing(
          activity, "Nothing says what to collect in loopDataOutputRef.", "Add an outputDataItem.");
    }
  }

  private void checkServiceTask(ServiceTask task) {
    Implementation implementation = task.implementation();
    if (implementation != null) {
      code.checkCall(task, implementation, task.resultVariable());
    } else if (task.messageRef() != null) {
      references.require(task, Declaration.Kind.MESSAGE, task.messageRef());
    } else {
      problems.missing(
          task,
          "The <%s> has nothing to call.".formatted(task.elementName()),
          "Give it a class, expression or delegateExpression.");
    }
  }

  private void checkCall(CallActivity call) {
    CallActivity.Target target = call.target();
    if (target.key().isEmpty()) {
      problems.missing(
          call, "calledElement is missing.", "Set it to the id of the process to call.");
    }
    if ((target.binding() == Binding.VERSION) != (target.version() != null)) {
      problems.invalid(
          call,
          "calledElementVersion and calledElementBinding=\"version\" work only together.",
          "Give both or neither.");
    }
    for (Mapping mapping : Stream.concat(call.in().stream(), call.out().stream()).toList()) {
      if (mapping.target().isEmpty()
          || (mapping.source() == null) == (mapping.sourceExpression() == null)) {
        problems.invalid(
            call,
            "An <in> or <out> is incomplete or ambiguous.",
            "Each needs a target, and either a source or a sourceExpression.");
      }
    }
  }
}
