package org.tokenway.api;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** A model was refused. Its message lists every problem, one to a line. */
public class InvalidModelException extends ProcessEngineException {
  private static final long serialVersionUID = 1L;

  private final transient List<ModelProblem> problems;

  public InvalidModelException(List<ModelProblem> problems) {
    super(problems.stream().map(ModelProblem::toString).collect(joining("\n")));
    this.problems = List.copyOf(problems);
  }

  public List<ModelProblem> getProblems() {
    return problems;
  }
}
