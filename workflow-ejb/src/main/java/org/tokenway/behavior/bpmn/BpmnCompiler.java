package org.tokenway.behavior.bpmn;

import jakarta.mail.Session;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.WorkingCalendar;
import org.tokenway.behavior.code.Scripts;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Candidates;
import org.tokenway.kernel.Catcher;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.port.ExpressionParser;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.FlowNode;
import org.tokenway.model.ProcessModel;
import org.tokenway.spi.ApplicationBeans;

/**
 * Compiles BPMN processes that have passed the checks of their structure.
 *
 * @param expressions parses their expressions
 * @param scripts prepares their scripts
 * @param beans has the classes that they name
 * @param calendar counts their working time
 * @param mail the way to the mail server, if there is one
 * @param behaviors what the application has registered, by the class of the element
 */
public record BpmnCompiler(
    ExpressionParser expressions,
    Scripts scripts,
    ApplicationBeans beans,
    WorkingCalendar calendar,
    @Nullable Session mail,
    Map<Class<?>, Function<FlowNode, ActivityBehavior>> behaviors) {
  /**
   * Compiles a process. A part with a problem is compiled to fail when it is reached, so that
   * running instances can still be read and cancelled if, say, their script language has been
   * turned off.
   *
   * @param problems told of each problem
   */
  public ProcessGraph compile(
      BpmnModel model,
      ProcessModel process,
      String definitionId,
      String resourceName,
      Consumer<ModelProblem> problems) {
    var compilation = new Compilation(this, model, process, resourceName, problems);
    List<Catcher> startEvents = new ScopeCompiler(compilation, process).compileProcess(process);
    return new ProcessGraph(
        definitionId,
        process.id(),
        Map.copyOf(compilation.nodes),
        Map.copyOf(compilation.edges),
        startEvents,
        startersOf(process),
        Map.copyOf(compilation.formKeys),
        watchedBy(String.join(" ", compilation.eventConditions)));
  }

  /** Conditions see only the variables that they name, unless they use a property or a method. */
  private static Predicate<String> watchedBy(String conditions) {
    return conditions.matches("[^.(\\[]*") ? conditions::contains : variable -> true;
  }

  public static Candidates startersOf(ProcessModel process) {
    return new Candidates(
        Set.copyOf(process.candidateStarterUsers()), Set.copyOf(process.candidateStarterGroups()));
  }
}
