package org.tokenway.fpdl;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ModelProblem;
import org.tokenway.model.net.Label;

/** Collects the problems of one file. */
record Findings(String resourceName, Consumer<ModelProblem> problems) {
  void add(String code, int line, @Nullable String elementId, String message, String remedy) {
    problems.accept(new ModelProblem(code, resourceName, line, elementId, message, remedy));
  }

  void warn(String code, int line, String elementId, String message, String remedy) {
    problems.accept(
        new ModelProblem(code, resourceName, line, elementId, message, remedy).asWarning());
  }

  void add(String code, Label element, String message, String remedy) {
    add(code, element.line(), element.id(), message, remedy);
  }
}
