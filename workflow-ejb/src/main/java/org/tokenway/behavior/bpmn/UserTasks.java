package org.tokenway.behavior.bpmn;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Expression;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.WorkingCalendar;
import org.tokenway.behavior.form.Field;
import org.tokenway.behavior.signing.Ids;
import org.tokenway.behavior.signing.TaskTemplate;
import org.tokenway.behavior.signing.UserTaskBehavior;
import org.tokenway.behavior.time.Times;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Texts;
import org.tokenway.model.activity.Assignment;
import org.tokenway.model.activity.UserTask;

/** Compiles what a user task's model says of each task. */
record UserTasks(Compilation compilation, UserTask model) {
  ActivityBehavior behavior() {
    var settings = new OwnSettings(compilation, model);
    Optional.ofNullable(model.form().key())
        .ifPresent(key -> compilation.formKeys.put(model.id(), key));
    List<Field> fields = new Forms(compilation, model).fields(model.form());
    var template =
        new TaskTemplate(
            present(
                Stream.of(
                    text(model.name(), ActiveTask::setName),
                    text(model.documentation(), ActiveTask::setDescription),
                    text(model.category(), ActiveTask::setCategory),
                    text(model.form().key(), ActiveTask::setFormKey),
                    person("owner", model.assignment().owner(), ActiveTask::setOwner),
                    Optional.ofNullable(model.priority()).map(this::priority),
                    Optional.ofNullable(model.dueDate())
                        .flatMap(due -> dueDate(due, settings.calendar())))),
            () -> fields,
            settings.flag("excludeRequester").orElse(compilation.excludesRequester));
    UserTaskBehavior behavior =
        new Countersigns(compilation, model, settings)
            .behavior(template)
            .orElseGet(() -> UserTaskBehavior.single(template, assignment()));
    compilation.add(
        behavior.signerNode(
            model.id(), model.name(), model.elementName(), new Hookups(compilation).of(model)));
    return behavior;
  }

  private Consumer<ActiveTask> assignment() {
    Assignment assignment = model.assignment();
    List<Consumer<ActiveTask>> parts =
        present(
            Stream.of(
                    Stream.of(person("assignee", assignment.assignee(), ActiveTask::setAssignee)),
                    assignment.candidateUsers().stream()
                        .map(
                            users -> people("candidate user", users, ActiveTask::addCandidateUser)),
                    assignment.candidateGroups().stream()
                        .map(
                            groups ->
                                people("candidate group", groups, ActiveTask::addCandidateGroup)))
                .flatMap(several -> several));
    return task -> parts.forEach(part -> part.accept(task));
  }

  private static List<Consumer<ActiveTask>> present(
      Stream<Optional<Consumer<ActiveTask>>> properties) {
    return properties.flatMap(Optional::stream).toList();
  }

  private Optional<Consumer<ActiveTask>> text(
      @Nullable String text, BiConsumer<ActiveTask, String> set) {
    return Optional.ofNullable(text)
        .flatMap(
            given ->
                ifNotNull(
                    compilation.expression(model, given),
                    (task, value) -> set.accept(task, value.toString())));
  }

  private Optional<Consumer<ActiveTask>> person(
      String role, @Nullable String text, BiConsumer<ActiveTask, String> set) {
    return Optional.ofNullable(text)
        .flatMap(
            given ->
                ifNotNull(
                    id(role, given),
                    (task, value) -> Ids.of(List.of(value)).forEach(id -> set.accept(task, id))));
  }

  /** An expression may give a collection of ids, or ids with commas between them. */
  private Optional<Consumer<ActiveTask>> people(
      String role, String text, BiConsumer<ActiveTask, String> add) {
    return ifNotNull(
        id(role, text), (task, value) -> Ids.of(value).forEach(id -> add.accept(task, id)));
  }

  private Expression id(String role, String text) {
    return compilation.checked(
        "bad-value", model, text, constant -> Texts.optionalName("The " + role, constant.strip()));
  }

  private Consumer<ActiveTask> priority(String text) {
    ToIntFunction<Execution> priority = compilation.wholeNumber(model, "priority", text);
    return task -> task.setPriority(priority.applyAsInt(task.getExecution()));
  }

  private Optional<Consumer<ActiveTask>> dueDate(String text, @Nullable WorkingCalendar calendar) {
    Expression due =
        compilation.checked(
            "bad-timer",
            model,
            text,
            constant -> Times.dueDate(constant, Instant.EPOCH.atZone(ZoneOffset.UTC), calendar));
    return ifNotNull(
        due,
        (task, value) -> {
          Execution execution = task.getExecution();
          try {
            task.setDueDate(
                Times.dueDate(value, ZonedDateTime.now(execution.context().clock()), calendar));
          } catch (DateTimeException | ArithmeticException unreadable) {
            throw new ProcessEngineException(
                "The due date of "
                    + execution.place()
                    + " cannot be set: "
                    + unreadable.getMessage(),
                unreadable);
          }
        });
  }

  private static Optional<Consumer<ActiveTask>> ifNotNull(
      Expression expression, BiConsumer<ActiveTask, Object> set) {
    return Optional.of(
        task ->
            Optional.ofNullable(expression.getValue(task))
                .ifPresent(value -> set.accept(task, value)));
  }
}
