package org.tokenway.command;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.behavior.bpmn.BpmnCompiler;
import org.tokenway.check.ModelChecker;
import org.tokenway.converter.BpmnXMLConverter;
import org.tokenway.converter.BytesStreamSource;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.DefinitionStore;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.ProcessModel;

/**
 * Turns files into compiled processes.
 *
 * @param converter reads them
 * @param compiler compiles them
 * @param maxBytes the setting {@code maxModelBytes}
 */
public record ModelReader(BpmnXMLConverter converter, BpmnCompiler compiler, int maxBytes) {
  /** A process of a file that is to be deployed. Its graph is null if it is not executable. */
  record Checked(String resourceName, ProcessModel process, @Nullable ProcessGraph graph) {}

  static boolean isModel(String resourceName) {
    return resourceName.toLowerCase(Locale.ROOT).matches("(?s).*\\.(bpmn|bpmn2|xml)");
  }

  /** Reads the models among the files, or refuses them all with every problem in any of them. */
  List<Checked> check(List<DefinitionStore.Resource> files) {
    var problems = new ArrayList<ModelProblem>();
    var byKey = new LinkedHashMap<String, Checked>();
    for (DefinitionStore.Resource file : files) {
      try {
        for (Checked checked : isModel(file.name()) ? check(file, problems) : List.<Checked>of()) {
          Checked other = byKey.putIfAbsent(checked.process().id(), checked);
          if (other != null && !other.resourceName().equals(file.name())) {
            problems.add(
                problem(
                    "duplicate-id",
                    checked,
                    "A process in "
                        + other.resourceName()
                        + " has the same id. Give each its own"));
          }
        }
      } catch (InvalidModelException unreadable) {
        problems.addAll(unreadable.getProblems());
      }
    }
    if (!problems.isEmpty()) {
      throw new InvalidModelException(problems);
    }
    return List.copyOf(byKey.values());
  }

  private List<Checked> check(DefinitionStore.Resource file, List<ModelProblem> problems) {
    BpmnModel model = read(file);
    var found = new ArrayList<>(ModelChecker.check(model, file.name()));
    var processes = new ArrayList<Checked>();
    for (ProcessModel process : model.processes()) {
      var checked =
          new Checked(
              file.name(),
              process,
              process.executable()
                  ? compiler.compile(model, process, "", file.name(), found::add)
                  : null);
      try {
        Texts.name("The id of a process", process.id());
      } catch (ProcessEngineException refused) {
        found.add(problem("bad-value", checked, String.valueOf(refused.getMessage())));
      }
      processes.add(checked);
    }
    // The compiler meets some parts twice, such as a listener for all events.
    var seen = new HashSet<String>();
    found.stream()
        .filter(problem -> seen.add(problem.toString()))
        .sorted(Comparator.comparingInt(ModelProblem::getLine))
        .forEach(problems::add);
    return processes;
  }

  static ModelProblem problem(String code, Checked in, String message) {
    return new ModelProblem(
        code, in.resourceName(), in.process().line(), in.process().id(), message);
  }

  /** Compiles a definition that was checked when it was deployed. */
  ProcessGraph compile(String definitionId, DefinitionStore.Resource file) {
    BpmnModel model = read(file);
    var process =
        (ProcessModel) model.rootElement(DefinitionStore.keyOf(definitionId)).orElseThrow();
    return compiler.compile(model, process, definitionId, file.name(), problem -> {});
  }

  BpmnModel read(DefinitionStore.Resource file) {
    return converter.convertToBpmnModel(new BytesStreamSource(file.name(), file.bytes()));
  }
}
