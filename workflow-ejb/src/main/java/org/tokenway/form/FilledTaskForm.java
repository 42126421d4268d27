package org.tokenway.form;

import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.TaskFormSubmission;
import org.tokenway.command.FormAccess;
import org.tokenway.command.Input;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.CommandExecutor;

/** The form of a task on its way in. */
final class FilledTaskForm implements TaskFormSubmission {
  private final CommandExecutor commands;
  private final String taskId;
  private final Answers answers;
  private @Nullable String comment;

  FilledTaskForm(CommandExecutor commands, String taskId, Answers answers) {
    this.commands = commands;
    this.taskId = taskId;
    this.answers = answers;
  }

  @Override
  public TaskFormSubmission locale(Locale locale) {
    answers.setLocale(locale);
    return this;
  }

  @Override
  public TaskFormSubmission comment(@Nullable String comment) {
    this.comment = comment;
    return this;
  }

  @Override
  public void submit() {
    FormAccess.submit(commands, taskId, comment, input(true));
  }

  @Override
  public void vote(boolean approve) {
    FormAccess.vote(commands, taskId, approve, comment, input(approve));
  }

  @Override
  public void save() {
    FormAccess.save(commands, taskId, comment, input(false));
  }

  private Function<ActiveTask, Input> input(boolean complete) {
    Answers read = answers.withFilesRead();
    return task -> read.check(Sheet.ofTask(task), complete);
  }
}
