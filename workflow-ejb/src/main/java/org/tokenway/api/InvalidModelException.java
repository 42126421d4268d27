package org.tokenway.api;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;

/** A model was refused. Its message lists every error and then every warning, one to a line. */
public class InvalidModelException extends ProcessEngineException {
  private static final long serialVersionUID = 1L;

  private final transient List<ModelProblem> problems;

  public InvalidModelException(List<ModelProblem> problems) {
    super(
        problems.stream()
            .sorted(Comparator.comparing(ModelProblem::isWarning))
            .map(ModelProblem::toString)
            .collect(joining("\n")));
    this.problems = List.copyOf(problems);
  }

  /** Returns the errors for which the model was refused. */
  public List<ModelProblem> getProblems() {
    return problems.stream().filter(problem -> !problem.isWarning()).toList();
  }

  public List<ModelProblem> getWarnings() {
    return problems.stream().filter(ModelProblem::isWarning).toList();
  }
}
