package org.tokenway.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.tokenway.api.ModelProblem;
import org.tokenway.model.BaseElement;

/** The problems found so far in one file. */
final class Problems {
  private final String resourceName;
  private final List<ModelProblem> found = new ArrayList<>();

  Problems(String resourceName) {
    this.resourceName = resourceName;
  }

  /** Reports that something needed is not given. */
  void missing(BaseElement element, String message) {
    add("missing-value", element, message);
  }

  /** Reports a value that cannot be right. */
  void invalid(BaseElement element, String message) {
    add("invalid-value", element, message);
  }

  /** Reports elements that BPMN does not allow to be put together like this. */
  void misplaced(BaseElement element, String message) {
    add("invalid-structure", element, message);
  }

  /** Reports a reference that does not lead to what it should. */
  void dangling(BaseElement element, String attribute, String ref, String wanted) {
    if (ref.isEmpty()) {
      missing(element, "%s is missing. Set it to the id of %s.".formatted(attribute, wanted));
    } else {
      add(
          "dangling-reference",
          element,
          "%s is '%s', which is not the id of %s. Correct it, or add what it names."
              .formatted(attribute, ref, wanted));
    }
  }

  void add(String code, BaseElement element, String message) {
    add(code, element, element.line(), message);
  }

  void add(String code, BaseElement element, int line, String message) {
    String id = element.id().isEmpty() ? null : element.id();
    found.add(new ModelProblem(code, resourceName, line, id, message));
  }

  List<ModelProblem> byLine() {
    return found.stream().sorted(Comparator.comparingInt(ModelProblem::getLine)).toList();
  }
}
