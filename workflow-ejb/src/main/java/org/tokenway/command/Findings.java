package org.tokenway.command;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tokenway.api.ModelProblem;

/** The problems of one file, each once and no more than anybody would read. */
final class Findings {
  private static final int MAX_OF_A_KIND = 1_000;

  private final Map<String, ModelProblem> problems = new LinkedHashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();
  private final Set<String> placesOfErrors = new HashSet<>();
  private final Set<Integer> linesOfUnknownElements = new HashSet<>();

  /** Adds a problem. The compiler meets some parts twice, such as a listener for all events. */
  void add(ModelProblem problem) {
    String kind = problem.getCode() + problem.isWarning();
    if (counts.getOrDefault(kind, 0) < MAX_OF_A_KIND
        && problems.putIfAbsent(problem.toString(), problem) == null) {
      counts.merge(kind, 1, Integer::sum);
      if (!problem.isWarning()) {
        placesOfErrors.add(placeOf(problem));
        // The checks name the element around an unknown one, and the schema names that itself.
        if (problem.getCode().equals("unsupported-element")) {
          linesOfUnknownElements.add(problem.getLine());
        }
      }
    }
  }

  /**
   * Adds what the schema forbids, except where the checks have objected already, in better words.
   */
  void addViolations(List<ModelProblem> violations) {
    violations.stream()
        .filter(
            each ->
                !placesOfErrors.contains(placeOf(each))
                    && !linesOfUnknownElements.contains(each.getLine()))
        .toList()
        .forEach(this::add);
  }

  boolean hasErrors() {
    return !placesOfErrors.isEmpty();
  }

  List<ModelProblem> byLine() {
    return problems.values().stream()
        .sorted(Comparator.comparingInt(ModelProblem::getLine))
        .toList();
  }

  private static String placeOf(ModelProblem problem) {
    return problem.getLine() + " " + problem.getElementId();
  }
}
