package org.tokenway.command;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.Operation;
import org.tokenway.kernel.Step;
import org.tokenway.kernel.Texts;

/**
 * One operation on an open task: it locks, decides, records who asked and why, and only then runs.
 *
 * @param name what the audit trail calls it
 * @param taskId the task
 * @param argument what the trail shows with it
 * @param reason why, in the caller's words
 */
record TaskCall(String name, String taskId, @Nullable Object argument, @Nullable String reason) {
  /**
   * Runs it for whoever may complete the task. The decision may refuse it, with nothing changed.
   */
  void byWorker(CommandExecutor commands, Function<ActiveTask, Step> decision) {
    run(commands, context -> Access.workOn(context, taskId, name), decision);
  }

  /** Does the same for the task's owner too. */
  void byManager(CommandExecutor commands, Function<ActiveTask, Step> decision) {
    run(commands, context -> Access.manage(context, taskId, name), decision);
  }

  /** Does the same for anybody who is involved in the instance. The decision checks the rest. */
  void byAnybody(CommandExecutor commands, Function<ActiveTask, Step> decision) {
    run(commands, context -> Access.inSight(context, taskId), decision);
  }

  private void run(
      CommandExecutor commands,
      Function<CommandContext, ActiveTask> lock,
      Function<ActiveTask, Step> decision) {
    Texts.remark("The reason or comment", reason);
    commands.change(name, context -> on(lock.apply(context), decision));
  }

  /** Runs it on a task that the command has locked for its caller. */
  void on(ActiveTask task, Function<ActiveTask, Step> decision) {
    Step step = decision.apply(task);
    CommandContext context = task.getExecution().context();
    context.recordOperation(
        task.getExecution(),
        new Operation(name, Objects.toString(argument, null), reason, Access.onBehalfOf(task)));
    context.run(task.getExecution(), step);
  }
}
