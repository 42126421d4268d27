package org.tokenway.api;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** A submitted form was refused. Nothing was changed. */
public class InvalidFormException extends InvalidArgumentException {
  private static final long serialVersionUID = 1L;

  private final transient List<FieldProblem> problems;

  public InvalidFormException(List<FieldProblem> problems) {
    super(problems.stream().map(FieldProblem::message).collect(joining("\n")));
    this.problems = List.copyOf(problems);
  }

  /** Returns one problem for each field that has any, in the order of the form. */
  public List<FieldProblem> getProblems() {
    return problems;
  }
}
