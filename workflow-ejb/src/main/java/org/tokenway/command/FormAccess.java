package org.tokenway.command;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.Payload;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.Step;
import org.tokenway.kernel.Texts;

/** Lets forms reach what their caller may see, and hands them in as the approval service would. */
public final class FormAccess {
  private FormAccess() {}

  /** Returns a process that the caller may start. */
  public static ProcessGraph startable(CommandContext context, String definitionId) {
    return Access.start(context, Access.definition(context, definitionId));
  }

  /** Returns an open task that the caller sees. */
  public static ActiveTask task(CommandContext context, String taskId) {
    return Access.readTask(context, taskId);
  }

  /** Completes, resubmits or resolves a task, whichever its state calls for. */
  public static void submit(
      CommandExecutor commands,
      String taskId,
      @Nullable String comment,
      Function<ActiveTask, Input> input) {
    Texts.remark("The comment", comment);
    commands.change(
        "submitTaskFormData",
        context -> {
          ActiveTask task = Access.workOn(context, taskId, "complete");
          BiFunction<ActiveTask, Map<String, ?>, Step> decision = Assignments::complete;
          String operation = "complete";
          if (task.isDelegated()) {
            decision = Assignments::resolve;
            operation = "resolve";
          } else if (task.isReturned()) {
            decision = StepsBack::resubmit;
            operation = "resubmit";
          }
          new TaskCall(operation, taskId, null, comment).on(task, given(input, decision));
        });
  }

  public static void vote(
      CommandExecutor commands,
      String taskId,
      boolean approve,
      @Nullable String comment,
      Function<ActiveTask, Input> input) {
    new TaskCall("vote", taskId, approve, comment)
        .byWorker(commands, given(input, (task, values) -> Signings.vote(task, approve, values)));
  }

  public static void save(
      CommandExecutor commands,
      String taskId,
      @Nullable String comment,
      Function<ActiveTask, Input> input) {
    new TaskCall("saveForm", taskId, null, comment)
        .byWorker(
            commands,
            given(
                input,
                (task, values) -> {
                  Payload payload = task.getExecution().context().encode(values);
                  return execution -> execution.write(payload);
                }));
  }

  /** Decides once while a refusal changes nothing, and again when the files have their ids. */
  private static Function<ActiveTask, Step> given(
      Function<ActiveTask, Input> inputOf, BiFunction<ActiveTask, Map<String, ?>, Step> decision) {
    return task -> {
      Input input = inputOf.apply(task);
      Step withoutFiles = decision.apply(task, input.variables());
      return input.files().isEmpty()
          ? withoutFiles
          : Step.decide(
              execution -> {
                var values = new LinkedHashMap<String, @Nullable Object>(input.variables());
                values.putAll(input.attachTo(execution));
                return decision.apply(task, values);
              });
    };
  }
}
