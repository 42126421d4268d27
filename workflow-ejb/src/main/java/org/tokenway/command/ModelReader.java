package org.tokenway.command;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.behavior.bpmn.BpmnCompiler;
import org.tokenway.check.ModelChecker;
import org.tokenway.converter.BpmnXMLConverter;
import org.tokenway.converter.BytesStreamSource;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.DefinitionStore;
import org.tokenway.kernel.port.DefinitionStore.Resource;
import org.tokenway.model.BaseElement;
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
  record Checked(String resourceName, ProcessModel process, @Nullable ProcessGraph graph) {
    ModelProblem problem(String code, BaseElement element, String message, String remedy) {
      return new ModelProblem(code, resourceName, element.line(), element.id(), message, remedy);
    }
  }

  /** The processes in the files of a deployment, and every problem in any of them. */
  record Contents(List<Checked> processes, List<ModelProblem> problems) {}

  static boolean isModel(String resourceName) {
    return resourceName.toLowerCase(Locale.ROOT).matches("(?s).*\\.(bpmn|bpmn2|xml)");
  }

  Contents check(List<Resource> files, boolean validateSchema) {
    var processes = new LinkedHashMap<String, Checked>();
    var problems = new ArrayList<ModelProblem>();
    double share = 0;
    for (Resource file : files) {
      try {
        if (isModel(file.name())) {
          BpmnModel model = read(file);
          share += converter.shareOfLimit(model);
          refuseIfTooMany(share);
          problems.addAll(check(model, file.name(), validateSchema, processes));
        }
      } catch (InvalidModelException unreadable) {
        problems.addAll(unreadable.getProblems());
      }
    }
    // Beside a model, other XML is just a file. Alone, it was meant to be one.
    if (share > 0) {
      problems.replaceAll(problem -> isOtherXml(problem) ? storedOnly(problem) : problem);
    }
    return new Contents(List.copyOf(processes.values()), problems);
  }

  /** All models of a deployment are in memory together. */
  private static void refuseIfTooMany(double share) {
    if (share > 1) {
      throw new LimitExceededException(
          "Together the models have more elements and attributes than one may have. Deploy them apart, or raise the setting maxModelBytes.");
    }
  }

  private static boolean isOtherXml(ModelProblem problem) {
    return problem.getCode().equals("not-bpmn")
        && !problem.getResourceName().matches("(?is).*\\.bpmn(2|20\\.xml|\\.xml)?");
  }

  private static ModelProblem storedOnly(ModelProblem problem) {
    return new ModelProblem(
            problem.getCode(),
            problem.getResourceName(),
            problem.getLine(),
            null,
            problem.getMessage() + " It is only stored.",
            problem.getRemedy())
        .asWarning();
  }

  private List<ModelProblem> check(
      BpmnModel model,
      String resourceName,
      boolean validateSchema,
      Map<String, Checked> processes) {
    var findings = new Findings();
    ModelChecker.check(model, resourceName, findings::add);
    var code = new NamedCode(compiler.beans(), model, resourceName, findings::add);
    for (ProcessModel process : model.processes()) {
      ProcessGraph graph = null;
      if (process.executable()) {
        graph = compiler.compile(model, process, "", resourceName, findings::add);
        code.check(process);
      }
      var checked = new Checked(resourceName, process, graph);
      checkKey(checked, processes.putIfAbsent(process.id(), checked), findings);
    }
    if (validateSchema) {
      findings.addViolations(converter.violationsOf(model, resourceName));
    }
    return findings.byLine();
  }

  private static void checkKey(Checked checked, @Nullable Checked namesake, Findings findings) {
    ProcessModel process = checked.process();
    if (process.id().isEmpty()) {
      return; // The checks report it.
    }
    if (namesake != null && !namesake.resourceName().equals(checked.resourceName())) {
      findings.add(
          checked.problem(
              "duplicate-id",
              process,
              "A process in " + namesake.resourceName() + " has the same id.",
              "Give each its own."));
    }
    try {
      Texts.name("The id of a process", process.id());
    } catch (ProcessEngineException refused) {
      findings.add(
          checked.problem(
              "bad-value",
              process,
              String.valueOf(refused.getMessage()),
              "Give it a shorter one."));
    }
  }

  /** Compiles a definition that was checked when it was deployed. */
  ProcessGraph compile(String definitionId, Resource file) {
    BpmnModel model = read(file);
    var process =
        (ProcessModel) model.rootElement(DefinitionStore.keyOf(definitionId)).orElseThrow();
    return compiler.compile(model, process, definitionId, file.name(), problem -> {});
  }

  BpmnModel read(Resource file) {
    return converter.convertToBpmnModel(new BytesStreamSource(file.name(), file.bytes()));
  }
}
