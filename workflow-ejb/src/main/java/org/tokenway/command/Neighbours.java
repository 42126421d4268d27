package org.tokenway.command;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tokenway.api.ModelProblem;
import org.tokenway.command.ModelReader.Checked;
import org.tokenway.kernel.CommandContext;
import org.tokenway.model.FlowElement;
import org.tokenway.model.activity.CallActivity;

/** Checks new processes against those that are deployed already. */
final class Neighbours {
  private final CommandContext context;
  private final Map<String, Checked> processes = new LinkedHashMap<>();
  private final Map<String, Boolean> deployed = new HashMap<>();
  private final Map<String, String> startMessages = new HashMap<>();
  private final List<ModelProblem> problems = new ArrayList<>();

  private Neighbours(CommandContext context) {
    this.context = context;
  }

  static List<ModelProblem> check(CommandContext context, List<Checked> processes) {
    var neighbours = new Neighbours(context);
    processes.forEach(checked -> neighbours.processes.put(checked.process().id(), checked));
    processes.stream().filter(checked -> checked.process().executable()).forEach(neighbours::check);
    return neighbours.problems;
  }

  private void check(Checked checked) {
    StartEvents.messagesOf(checked.graph()).forEach(message -> checkStartMessage(checked, message));
    for (FlowElement element : checked.process().allElements()) {
      if (element instanceof CallActivity call) {
        checkCall(checked, call);
      }
    }
  }

  /** A message starts one process, so two cannot start with the same. */
  private void checkStartMessage(Checked checked, String message) {
    Optional.ofNullable(startMessages.putIfAbsent(message, checked.process().id()))
        .or(
            () ->
                context.store().executions().processesStartedBy(message).stream()
                    .filter(key -> !processes.containsKey(key))
                    .findFirst())
        .map(
            key ->
                checked.problem(
                    "duplicate-start-message",
                    checked.process(),
                    "The message '%s' already starts process '%s'.".formatted(message, key),
                    "Give this one another name."))
        .ifPresent(problems::add);
  }

  private void checkCall(Checked checked, CallActivity call) {
    String key = call.target().key();
    if (key.isEmpty() || key.contains("{")) {
      return;
    }
    boolean beside = call.target().binding() == CallActivity.Binding.DEPLOYMENT;
    Checked callee = processes.get(key);
    String lack = null;
    if (callee != null) {
      lack = callee.process().executable() ? null : "not executable";
    } else if (beside || !deployed.computeIfAbsent(key, this::isDeployed)) {
      lack = beside ? "not in this deployment, to which the call is bound" : "not deployed";
    }
    if (lack != null) {
      problems.add(
          checked
              .problem(
                  "missing-process",
                  call,
                  "The called process '%s' is %s.".formatted(key, lack),
                  "Deploy an executable process of that id %s, or correct calledElement."
                      .formatted(
                          beside ? "together with this one" : "before an instance gets here"))
              .asWarning());
    }
  }

  private boolean isDeployed(String key) {
    return context.store().definitions().latest(key).isPresent();
  }
}
