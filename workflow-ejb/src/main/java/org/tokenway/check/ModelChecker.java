package org.tokenway.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.tokenway.api.ModelProblem;
import org.tokenway.model.BaseElement;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.FlowElement;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.RootElement;
import org.tokenway.model.activity.Activity;
import org.tokenway.model.event.Event;

/**
 * Checks the structure of a model, and whatever its reader did not understand. Expressions, timers
 * and script languages are judged when the model is compiled.
 */
public final class ModelChecker {
  private final BpmnModel model;
  private final Problems problems;
  private final LeftoverCheck leftovers;
  private final CodeCheck code;
  private final ActivityCheck activities;
  private final EventCheck events;
  private final RunCheck runs;

  private ModelChecker(BpmnModel model, Problems problems) {
    this.model = model;
    this.problems = problems;
    runs = new RunCheck(model, problems);
    leftovers = new LeftoverCheck(problems);
    code = new CodeCheck(problems);
    References references = new References(model, problems);
    activities = new ActivityCheck(references, code, problems);
    events = new EventCheck(model, references, code, problems);
  }

  /**
   * Returns every error and warning, in the order of the file. A process that is not executable is
   * not judged, nor is the rest of a document that has only such processes.
   */
  public static List<ModelProblem> check(BpmnModel model, String resourceName) {
    List<ModelProblem> found = new ArrayList<>();
    check(model, resourceName, found::add);
    found.sort(Comparator.comparingInt(ModelProblem::getLine));
    return found;
  }

  /** Hands over the same problems as they are found. */
  public static void check(BpmnModel model, String resourceName, Consumer<ModelProblem> found) {
    new ModelChecker(model, new Problems(resourceName, found)).checkDocument();
  }

  private void checkDocument() {
    List<ProcessModel> processes = model.processes();
    for (ProcessModel process : processes) {
      if (process.id().isEmpty()) {
        problems.missing(
            process, "The process has no id.", "Give it one; it is the key of its definitions.");
      } else if (!process.executable()) {
        problems.warn(
            "not-executable",
            process,
            "The process is stored and drawn, but cannot be started.",
            "To run it, set isExecutable=\"true\".");
      }
    }
    if (processes.isEmpty()) {
      problems.warn(
          "no-process", model, "The file has no process.", "Add one, or leave the file out.");
    } else if (processes.stream().noneMatch(ProcessModel::executable)) {
      return;
    }
    leftovers.check(model, model);
    checkUnique(model.rootElements());
    for (RootElement root : model.rootElements()) {
      if (!(root instanceof ProcessModel process)) {
        leftovers.check(root, root);
      } else if (process.executable()) {
        checkProcess(process);
      }
    }
  }

  private void checkProcess(ProcessModel process) {
    leftovers.check(process, process);
    code.checkListeners(process);
    List<FlowElement> elements = process.allElements();
    checkUnique(elements);
    DataCheck data = new DataCheck(model, process, problems);
    FlowCheck flows = new FlowCheck(model, elements, problems);
    List<Scope> scopes = Scope.allOf(process);
    runs.check(scopes);
    for (Scope scope : scopes) {
      flows.check(scope);
      for (FlowElement element : scope.container().elements()) {
        leftovers.check(element, element);
        code.checkListeners(element);
        data.check(element);
        if (element instanceof Activity activity) {
          activities.check(activity);
        } else if (element instanceof Event event) {
          event.definitions().inline().forEach(definition -> leftovers.check(definition, event));
          events.check(event, scope);
        }
      }
    }
  }

  private void checkUnique(List<? extends BaseElement> elements) {
    Map<String, BaseElement> seen = new HashMap<>();
    for (BaseElement element : elements) {
      BaseElement first = seen.putIfAbsent(element.id(), element);
      if (first != null && !element.header().id().isEmpty()) {
        String where = first.line() == 0 ? "" : " on line " + first.line();
        problems.add(
            "duplicate-id",
            element,
            "The <%s>%s has this id already.".formatted(first.elementName(), where),
            "Give each element its own.");
      }
    }
  }
}
