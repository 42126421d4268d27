package org.tokenway.command;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.behavior.bpmn.BpmnCompiler;
import org.tokenway.behavior.net.NetCompiler;
import org.tokenway.check.ModelChecker;
import org.tokenway.converter.BpmnXMLConverter;
import org.tokenway.converter.BytesStreamSource;
import org.tokenway.fpdl.FpdlReader;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.DefinitionStore;
import org.tokenway.kernel.port.DefinitionStore.Resource;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.net.Net;
import org.tokenway.model.xml.Markup;

/**
 * Turns files into compiled processes.
 *
 * @param converter parses them, and reads those that are BPMN
 * @param compiler compiles BPMN
 * @param fpdl reads those that are Fire Workflow nets
 * @param netCompiler compiles nets
 * @param maxBytes the setting {@code maxModelBytes}
 */
public record ModelReader(
    BpmnXMLConverter converter,
    BpmnCompiler compiler,
    FpdlReader fpdl,
    NetCompiler netCompiler,
    int maxBytes) {

  /** The processes in the files of a deployment, and every problem in any of them. */
  record Contents(List<Checked> processes, List<ModelProblem> problems) {}

  static boolean isModel(String resourceName) {
    return resourceName.toLowerCase(Locale.ROOT).matches("(?s).*\\.(bpmn|bpmn2|fpdl|xml)");
  }

  Contents check(List<Resource> files, boolean validateSchema) {
    var processes = new LinkedHashMap<String, Checked>();
    var problems = new ArrayList<ModelProblem>();
    double share = 0;
    for (Resource file : files) {
      try {
        if (isModel(file.name())) {
          Markup root = parse(file);
          var findings = new Findings();
          if (FpdlReader.isFpdl(root)) {
            share = withinLimit(share + converter.shareOfLimit(root));
            declare(checkNet(root, file.name(), findings), processes, findings);
          } else {
            BpmnModel model = converter.convertToBpmnModel(file.name(), root);
            share = withinLimit(share + converter.shareOfLimit(root));
            checkBpmn(model, file.name(), findings)
                .forEach(checked -> declare(checked, processes, findings));
            if (validateSchema) {
              findings.addViolations(converter.violationsOf(model, file.name()));
            }
          }
          problems.addAll(findings.byLine());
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
  private static double withinLimit(double share) {
    if (share > 1) {
      throw new LimitExceededException(
          "Together the models have more elements and attributes than one may have. Deploy them apart, or raise the setting maxModelBytes.");
    }
    return share;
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

  private List<Checked> checkBpmn(BpmnModel model, String resourceName, Findings findings) {
    ModelChecker.check(model, resourceName, findings::add);
    var code = new NamedCode(compiler.beans(), model, resourceName, findings::add);
    var processes = new ArrayList<Checked>();
    for (ProcessModel process : model.processes()) {
      ProcessGraph graph = null;
      if (process.executable()) {
        graph = compiler.compile(model, process, "", resourceName, findings::add);
        code.check(process);
      }
      processes.add(Checked.of(resourceName, process, graph));
    }
    return processes;
  }

  private Checked checkNet(Markup root, String resourceName, Findings findings) {
    Net net = fpdl.read(resourceName, root, findings::add);
    return Checked.of(
        resourceName,
        net,
        findings.hasErrors() ? null : netCompiler.compile(net, "", resourceName, findings::add));
  }

  private static void declare(Checked checked, Map<String, Checked> processes, Findings findings) {
    Checked namesake = processes.putIfAbsent(checked.key(), checked);
    if (checked.key().isEmpty()) {
      return; // The checks report it.
    }
    if (namesake != null && !namesake.resourceName().equals(checked.resourceName())) {
      findings.add(
          checked.problem(
              "duplicate-id",
              "A process in " + namesake.resourceName() + " has the same id.",
              "Give each its own."));
    }
    try {
      Texts.name("The id of a process", checked.key());
    } catch (ProcessEngineException refused) {
      findings.add(
          checked.problem(
              "bad-value", String.valueOf(refused.getMessage()), "Give it a shorter one."));
    }
  }

  /** Compiles a definition that was checked when it was deployed. */
  ProcessGraph compile(String definitionId, Resource file) {
    return read(
        file,
        model ->
            compiler.compile(
                model,
                (ProcessModel) model.rootElement(DefinitionStore.keyOf(definitionId)).orElseThrow(),
                definitionId,
                file.name(),
                problem -> {}),
        net -> netCompiler.compile(net, definitionId, file.name(), problem -> {}));
  }

  /** Reads a deployed file, and hands it to the function for its notation. */
  <T> T read(Resource file, Function<BpmnModel, T> ifBpmn, Function<Net, T> ifNet) {
    Markup root = parse(file);
    return FpdlReader.isFpdl(root)
        ? ifNet.apply(fpdl.read(file.name(), root, problem -> {}))
        : ifBpmn.apply(converter.convertToBpmnModel(file.name(), root));
  }

  private Markup parse(Resource file) {
    return converter.parse(new BytesStreamSource(file.name(), file.bytes()));
  }
}
