package org.tokenway.behavior.bpmn;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.behavior.signing.Ids;
import org.tokenway.behavior.signing.Signer;
import org.tokenway.behavior.signing.TaskTemplate;
import org.tokenway.behavior.signing.UserTaskBehavior;
import org.tokenway.behavior.signing.VoteRule;
import org.tokenway.kernel.Execution;
import org.tokenway.model.activity.Assignment;
import org.tokenway.model.activity.UserTask;

/** Compiles the settings that make a user task a countersign. */
record Countersigns(Compilation compilation, UserTask model, OwnSettings settings) {
  Optional<UserTaskBehavior> behavior(TaskTemplate template) {
    if (settings.text("signers").isEmpty() && settings.text("signerGroups").isEmpty()) {
      if (Stream.of("rule", "veto", "sequential", "outcomeVariable")
          .anyMatch(name -> settings.text(name).isPresent())) {
        settings.refuse(
            "missing-value",
            "The task has the settings of a countersign, but no signers.",
            "Give it signers or signerGroups.");
      }
      return Optional.empty();
    }
    Assignment assignment = model.assignment();
    if (assignment.assignee() != null
        || !assignment.candidateUsers().isEmpty()
        || !assignment.candidateGroups().isEmpty()) {
      settings.refuse(
          "invalid-value",
          "A countersign goes to its signers, not to an assignee or to candidates.",
          "Remove one or the other.");
    }
    Function<Execution, @Nullable Object> users = value("signers");
    Function<Execution, @Nullable Object> groups = value("signerGroups");
    Function<Execution, List<Signer>> signers =
        step ->
            Stream.concat(
                    Ids.of(users.apply(step)).stream(),
                    Ids.of(groups.apply(step)).stream().flatMap(group -> members(group, step)))
                .distinct()
                .map(user -> new Signer(user, null, false))
                .toList();
    return Optional.of(
        UserTaskBehavior.countersign(
            template, signers, settings.flag("sequential").orElse(false), rule()));
  }

  /** A group that silently had no say would lower the bar. */
  private static Stream<String> members(String group, Execution step) {
    List<String> members = step.context().membersOf(group);
    if (members.isEmpty()) {
      throw new ProcessEngineException(
          "The group '"
              + group
              + "', which is to sign "
              + step.place()
              + ", has no stored members");
    }
    return members.stream();
  }

  private @Nullable VoteRule rule() {
    try {
      return VoteRule.parse(
          settings.text("rule").orElse("all"),
          value("veto"),
          settings.text("outcomeVariable").orElse(null));
    } catch (InvalidArgumentException bad) {
      settings.refuse("invalid-value", bad.getMessage() + ".", "Correct the setting rule.");
      return null;
    }
  }

  private Function<Execution, @Nullable Object> value(String setting) {
    return compilation.expression(model, settings.text(setting).orElse(""))::getValue;
  }
}
