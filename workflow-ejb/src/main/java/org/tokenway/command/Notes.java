package org.tokenway.command;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Attachment;
import org.tokenway.api.Comment;
import org.tokenway.api.HistoricTaskInstance;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.Operation;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.NoteStore;
import org.tokenway.kernel.port.Queries;

/**
 * Comments and attachments: for those who work on a request to add, and all who see it to read.
 *
 * @param commands runs its commands
 * @param queries reads the audit trail
 * @param maxAttachmentBytes the setting of that name
 */
public record Notes(CommandExecutor commands, Queries queries, int maxAttachmentBytes) {
  private static final String COMMENT = "comment";

  private record Remark(
      @Nullable String getUserId,
      Instant getTime,
      String getProcessInstanceId,
      @Nullable String getTaskId,
      String getFullMessage)
      implements Comment {}

  Comment addComment(@Nullable String taskId, @Nullable String processInstanceId, String message) {
    if (Texts.required("A comment", Texts.remark("A comment", message)).isBlank()) {
      throw new InvalidArgumentException("A comment must not be blank");
    }
    return commands.write(
        "addComment",
        context -> {
          Execution subject = subject(context, taskId, processInstanceId, "comment on");
          record(subject, COMMENT, null, message);
          return new Remark(
              context.caller().userId(),
              Instant.ofEpochMilli(context.now()),
              subject.getProcessInstanceId(),
              taskId,
              message);
        });
  }

  /** Returns the comments of an instance, the latest first. */
  List<Comment> comments(String processInstanceId) {
    return queries
        .historicDetails()
        .processInstanceId(processInstanceId)
        .operations()
        .orderByTime()
        .desc()
        .list()
        .stream()
        .filter(line -> line.getName().equals(COMMENT))
        .<Comment>map(
            line ->
                new Remark(
                    line.getUserId(),
                    line.getTime(),
                    processInstanceId,
                    line.getExecutionId().equals(processInstanceId) ? null : line.getExecutionId(),
                    requireNonNull(line.getReason())))
        .toList();
  }

  /** Finds the notes of a task among those of its instance. */
  <T> List<T> ofTask(
      String taskId, Function<String, List<T>> ofInstance, Function<T, @Nullable String> taskOf) {
    HistoricTaskInstance task = queries.historicTasks().taskId(taskId).singleResult();
    return task == null
        ? List.of()
        : ofInstance.apply(task.getProcessInstanceId()).stream()
            .filter(note -> taskId.equals(taskOf.apply(note)))
            .toList();
  }

  Attachment attach(
      @Nullable String type,
      @Nullable String taskId,
      @Nullable String processInstanceId,
      String name,
      @Nullable String description,
      InputStream content) {
    // Before the lock is taken, since an upload may be slow.
    Input.Upload file = read(label(name, type, description), content);
    return commands.write(
        "createAttachment",
        context -> attach(subject(context, taskId, processInstanceId, "attach a file to"), file));
  }

  static Attachment attach(Execution subject, Input.Upload file) {
    record(subject, "attach", file.label().name(), null);
    return subject.context().store().notes().attach(subject, file.label(), file.content());
  }

  /** Checks what a user says of a file. */
  public static NoteStore.Label label(
      String name, @Nullable String type, @Nullable String description) {
    return new NoteStore.Label(
        Texts.name("The name of an attachment", name),
        Texts.optionalName("The type of an attachment", type),
        Texts.remark("The description", Texts.text("The description", description)));
  }

  /** Reads a file, unless it is too large. */
  public Input.Upload read(NoteStore.Label label, InputStream content) {
    String name = label.name();
    try {
      byte[] bytes = Texts.required("The content", content).readNBytes(maxAttachmentBytes + 1);
      if (bytes.length > maxAttachmentBytes) {
        throw new LimitExceededException(
            name
                + " is larger than the limit of "
                + maxAttachmentBytes
                + " bytes (setting maxAttachmentBytes)");
      }
      return new Input.Upload(label, bytes);
    } catch (IOException failure) {
      throw new ProcessEngineException(
          "Cannot read " + name + ": " + failure.getMessage(), failure);
    }
  }

  List<Attachment> attachments(String processInstanceId) {
    ExecutionId instance = ExecutionId.parse(processInstanceId);
    return commands.read(
        "getAttachments",
        context ->
            Access.isInvolved(context, instance.root())
                ? context.store().notes().attachments(instance)
                : List.of());
  }

  @Nullable Attachment attachment(String attachmentId) {
    return commands.find("getAttachment", context -> visible(context, attachmentId).orElse(null));
  }

  InputStream content(String attachmentId) {
    return commands.read(
        "getAttachmentContent",
        context -> {
          context.flush();
          return new ByteArrayInputStream(
              context
                  .store()
                  .values()
                  .get(ExecutionId.parse(existing(context, attachmentId).getId())));
        });
  }

  /** Once a request has ended, its files are a part of its history. */
  void detach(String attachmentId) {
    commands.change(
        "deleteAttachment",
        context -> {
          ExecutionId id = ExecutionId.parse(attachmentId);
          context.trees().lock(id.withNumber(0));
          Attachment attachment = existing(context, attachmentId);
          if (!context.caller().is(attachment.getUserId())) {
            context.caller().requireAdmin("delete another user's attachment");
          }
          Execution instance =
              context.trees().lock(ExecutionId.parse(attachment.getProcessInstanceId()));
          if (instance == null) {
            throw new InvalidArgumentException(
                "Attachment " + attachmentId + " belongs to an instance that has ended");
          }
          record(Access.active(instance), "detach", attachment.getName(), null);
          context.store().notes().detach(id);
        });
  }

  private static Optional<Attachment> visible(CommandContext context, String attachmentId) {
    ExecutionId id = ExecutionId.parse(attachmentId);
    return context
        .store()
        .notes()
        .attachment(id)
        .filter(found -> Access.isInvolved(context, id.root()));
  }

  private static Attachment existing(CommandContext context, String attachmentId) {
    return visible(context, attachmentId)
        .orElseThrow(
            () ->
                new ObjectNotFoundException(
                    "There is no attachment with the id '" + attachmentId + "'"));
  }

  private static Execution subject(
      CommandContext context,
      @Nullable String taskId,
      @Nullable String processInstanceId,
      String action) {
    if (taskId == null) {
      return Access.ownRequest(
          context,
          Texts.required("The id of a task or of an instance", processInstanceId),
          action + " a request");
    }
    Execution task = Access.manage(context, taskId, action).getExecution();
    if (processInstanceId != null && !processInstanceId.equals(task.getProcessInstanceId())) {
      throw new InvalidArgumentException(
          "Task " + taskId + " does not belong to instance " + processInstanceId);
    }
    return task;
  }

  private static void record(
      Execution subject, String operation, @Nullable String argument, @Nullable String text) {
    subject
        .context()
        .recordOperation(
            subject,
            new Operation(
                operation, argument, text, subject.task().map(Access::onBehalfOf).orElse(null)));
  }
}
