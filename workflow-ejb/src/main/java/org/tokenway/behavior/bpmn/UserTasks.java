package org.tokenway.behavior.bpmn;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Expression;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.behavior.UserTaskBehavior;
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
    Assignment assignment = model.assignment();
    var properties = new ArrayList<Optional<Consumer<ActiveTask>>>();
    properties.add(text(model.name(), ActiveTask::setName));
    properties.add(text(model.documentation(), ActiveTask::setDescription));
    properties.add(text(model.category(), ActiveTask::setCategory));
    properties.add(text(model.form().key(), ActiveTask::setFormKey));
    properties.add(person("assignee", assignment.assignee(), ActiveTask::setAssignee));
    properties.add(person("owner", assignment.owner(), ActiveTask::setOwner));
    assignment
        .candidateUsers()
        .forEach(
            users -> properties.add(people("candidate user", users, ActiveTask::addCandidateUser)));
    assignment
        .candidateGroups()
        .forEach(
            groups ->
                properties.add(people("candidate group", groups, ActiveTask::addCandidateGroup)));
    properties.add(Optional.ofNullable(model.priority()).map(this::priority));
    properties.add(Optional.ofNullable(model.dueDate()).flatMap(this::dueDate));
    if (model.form().key() != null) {
      compilation.formKeys.put(model.id(), model.form().key());
    }
    return new UserTaskBehavior(properties.stream().flatMap(Optional::stream).toList());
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
                    (task, value) -> ids(Stream.of(value)).forEach(id -> set.accept(task, id))));
  }

  /** An expression may give a collection of ids, or ids with commas between them. */
  private Optional<Consumer<ActiveTask>> people(
      String role, String text, BiConsumer<ActiveTask, String> add) {
    return ifNotNull(
        id(role, text),
        (task, value) -> {
          Stream<?> several =
              value instanceof Collection<?> collection
                  ? collection.stream()
                  : Arrays.stream(value.toString().split(","));
          ids(several).forEach(id -> add.accept(task, id));
        });
  }

  private Expression id(String role, String text) {
    return compilation.checked(
        "bad-value", model, text, constant -> Texts.optionalName("The " + role, constant.strip()));
  }

  private static Stream<String> ids(Stream<?> values) {
    return values
        .filter(Objects::nonNull)
        .map(value -> value.toString().strip())
        .filter(id -> !id.isEmpty());
  }

  private Consumer<ActiveTask> priority(String text) {
    ToIntFunction<Execution> priority = compilation.wholeNumber(model, "priority", text);
    return task -> task.setPriority(priority.applyAsInt(task.getExecution()));
  }

  private Optional<Consumer<ActiveTask>> dueDate(String text) {
    Expression due =
        compilation.checked(
            "bad-timer",
            model,
            text,
            constant -> Times.dueDate(constant, Instant.EPOCH.atZone(ZoneOffset.UTC)));
    return ifNotNull(
        due,
        (task, value) -> {
          Execution execution = task.getExecution();
          try {
            task.setDueDate(Times.dueDate(value, ZonedDateTime.now(execution.context().clock())));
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
