package org.tokenway.command;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tokenway.api.ModelProblem;
import org.tokenway.kernel.CommandContext;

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
    processes.forEach(checked -> neighbours.processes.put(checked.key(), checked));
    processes.stream().filter(Checked::isExecutable).forEach(neighbours::check);
    return neighbours.problems;
  }

  private void check(Checked checked) {
    StartEvents.messagesOf(checked.graph()).forEach(message -> checkStartMessage(checked, message));
    checked.calls().forEach(call -> checkCall(checked, call));
  }

  /** A message starts one process, so two cannot start with the same. */
  private void checkStartMessage(Checked checked, String message) {
    Optional.ofNullable(startMessages.putIfAbsent(message, checked.key()))
        .or(
            () ->
                context.store().executions().processesStartedBy(message).stream()
                    .filter(key -> !processes.containsKey(key))
                    .findFirst())
        .map(
            key ->
                checked.problem(
                    "duplicate-start-message",
                    "The message '%s' already starts process '%s'.".formatted(message, key),
                    "Give this one another name."))
        .ifPresent(problems::add);
  }

  private void checkCall(Checked checked, Checked.Call call) {
    String key = call.key();
    if (key.isEmpty()) {
      return;
    }
    boolean beside = call.beside();
    Checked callee = processes.get(key);
    String lack = null;
    if (callee != null) {
      lack = callee.isExecutable() ? null : "not executable";
    } else if (beside || !deployed.computeIfAbsent(key, this::isDeployed)) {
      lack = beside ? "not in this deployment, to which the call is bound" : "not deployed";
    }
    if (lack != null) {
      problems.add(
          new ModelProblem(
                  "missing-process",
                  checked.resourceName(),
                  call.line(),
                  call.elementId(),
                  "The called process '%s' is %s.".formatted(key, lack),
                  "Deploy an executable process of that id %s, or correct the id."
                      .formatted(
                          beside ? "together with this one" : "before an instance gets here"))
              .asWarning());
    }
  }

  private boolean isDeployed(String key) {
    return context.store().definitions().latest(key).isPresent();
  }
}
