package org.tokenway.command;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ModelProblem;
import org.tokenway.behavior.bpmn.BpmnCompiler;
import org.tokenway.behavior.net.NetCompiler;
import org.tokenway.kernel.Candidates;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.model.FlowElement;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.activity.CallActivity;
import org.tokenway.model.net.Label;
import org.tokenway.model.net.Net;
import org.tokenway.model.net.NetTask;

/**
 * A process of a file that is to be deployed, in either notation.
 *
 * @param graph null if it is not executable
 * @param calls the processes that it calls by a fixed key
 */
record Checked(
    String resourceName,
    int line,
    String key,
    @Nullable String name,
    @Nullable String description,
    Candidates starters,
    @Nullable ProcessGraph graph,
    List<Call> calls) {
  /** A call, which may be bound to the deployment of its caller. */
  record Call(int line, String elementId, String key, boolean beside) {}

  static Checked of(String resourceName, ProcessModel process, @Nullable ProcessGraph graph) {
    var calls = new ArrayList<Call>();
    for (FlowElement element : process.allElements()) {
      if (element instanceof CallActivity call && !call.target().key().contains("{")) {
        calls.add(
            new Call(
                call.line(),
                call.id(),
                call.target().key(),
                call.target().binding() == CallActivity.Binding.DEPLOYMENT));
      }
    }
    return new Checked(
        resourceName,
        process.line(),
        process.id(),
        process.name(),
        process.documentation(),
        BpmnCompiler.startersOf(process),
        graph,
        calls);
  }

  static Checked of(String resourceName, Net net, @Nullable ProcessGraph graph) {
    var calls = new LinkedHashSet<Call>();
    for (Net.Activity activity : net.activities()) {
      for (NetTask task : activity.tasks()) {
        if (task.work() instanceof NetTask.Subflow subflow) {
          calls.add(new Call(task.label().line(), task.label().id(), subflow.processKey(), false));
        }
      }
    }
    Label label = net.label();
    return new Checked(
        resourceName,
        label.line(),
        net.id(),
        label.displayName(),
        label.description(),
        NetCompiler.startersOf(net),
        graph,
        List.copyOf(calls));
  }

  boolean isExecutable() {
    return graph != null;
  }

  ModelProblem problem(String code, String message, String remedy) {
    return new ModelProblem(code, resourceName, line, key, message, remedy);
  }
}
