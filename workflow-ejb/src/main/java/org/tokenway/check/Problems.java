package org.tokenway.check;

import java.util.function.Consumer;
import org.tokenway.api.ModelProblem;
import org.tokenway.model.BaseElement;

/** Reports the problems of one file. */
final class Problems {
  private final String resourceName;
  private final Consumer<ModelProblem> found;

  Problems(String resourceName, Consumer<ModelProblem> found) {
    this.resourceName = resourceName;
    this.found = found;
  }

  /** Reports that something needed is not given. */
  void missing(BaseElement element, String message, String remedy) {
    add("missing-value", element, message, remedy);
  }

  /** Reports a value that cannot be right. */
  void invalid(BaseElement element, String message, String remedy) {
    add("invalid-value", element, message, remedy);
  }

  /** Reports elements that BPMN does not allow to be put together like this. */
  void misplaced(BaseElement element, String message, String remedy) {
    add("invalid-structure", element, message, remedy);
  }

  /** Reports a reference that does not lead to what it should. */
  void dangling(BaseElement element, String attribute, String ref, String wanted) {
    if (ref.isEmpty()) {
      missing(element, attribute + " is missing.", "Set it to the id of " + wanted + ".");
    } else {
      add(
          "dangling-reference",
          element,
          "%s is '%s', which is not the id of %s.".formatted(attribute, ref, wanted),
          "Correct it, or add what it names.");
    }
  }

  void add(String code, BaseElement element, String message, String remedy) {
    add(code, element, element.line(), message, remedy);
  }

  void add(String code, BaseElement element, int line, String message, String remedy) {
    found.accept(new ModelProblem(code, resourceName, line, element.id(), message, remedy));
  }

  void warn(String code, BaseElement element, String message, String remedy) {
    warn(code, element, element.line(), message, remedy);
  }

  void warn(String code, BaseElement element, int line, String message, String remedy) {
    found.accept(
        new ModelProblem(code, resourceName, line, element.id(), message, remedy).asWarning());
  }
}
