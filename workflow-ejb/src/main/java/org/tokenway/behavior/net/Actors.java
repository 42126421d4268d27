package org.tokenway.behavior.net;

import java.util.List;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.behavior.signing.Ids;
import org.tokenway.behavior.signing.Signer;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Step;
import org.tokenway.model.net.NetTask;
import org.tokenway.spi.AssignmentHandler;

/**
 * Finds who does a FORM task: those whom the caller has named, else those who did it last if it is
 * redone, else those whom its handler gives, else the user or group that its performer names.
 */
public record Actors(NetTask.Form form, Plugins plugins) {
  /** In an instance's memory: the actors that the caller has named for the next FORM task. */
  private static final String NAMED = "nextActors";

  /**
   * Returns a step that takes another, and gives the first FORM task that follows to the named
   * actors.
   */
  public static Step naming(List<String> actors, Execution within, Step step) {
    Execution instance = within.instance();
    if (!(instance.node().behavior() instanceof NetBehavior) || actors.isEmpty()) {
      throw new InvalidArgumentException(
          "The next actors can be named only in a Fire Workflow net, and at least one must be");
    }
    Step name = same -> instance.remember(NAMED, actors);
    return name.then(step.on(same -> within))
        .then(same -> instance.remember(NAMED, null))
        .on(Execution::instance);
  }

  /** Assigns the one work item of a task that any of its actors may take. */
  void offer(ActiveTask item) {
    // Several have done it only if signers were added, and those cannot stand in for its actor.
    List<String> redoers = NetTaskBehavior.redoers(item.getExecution());
    List<Signer> actors = find(item.getExecution(), redoers.size() == 1 ? redoers : List.of());
    if (actors.size() == 1 && !actors.get(0).offered()) {
      item.claim(actors.get(0).user());
    } else if (!actors.isEmpty()) {
      actors.forEach(actor -> item.addCandidateUser(actor.user()));
    } else if (!form.performer().isEmpty()) {
      item.addCandidateUser(form.performer());
      item.addCandidateGroup(form.performer());
    }
  }

  /** Returns those who must all do a task. */
  List<Signer> signers(Execution task) {
    List<Signer> actors = find(task, NetTaskBehavior.redoers(task));
    if (!actors.isEmpty() || form.performer().isEmpty()) {
      return actors;
    }
    List<String> members = task.context().membersOf(form.performer());
    return signers(members.isEmpty() ? List.of(form.performer()) : members, true);
  }

  /**
   * Returns those who vote on a task. If it is redone all vote again, although a few may have
   * decided it.
   */
  List<Signer> voters(Execution task) {
    List<Signer> voters = signers(task);
    NetTaskBehavior.noteDoers(task, voters.stream().map(Signer::user).toList());
    return voters;
  }

  private List<Signer> find(Execution task, List<String> redoers) {
    List<String> named = Ids.of(task.instance().recall(NAMED, Object.class).orElse(null));
    task.instance().remember(NAMED, null);
    List<String> known = named.isEmpty() ? redoers : named;
    if (!known.isEmpty()) {
      return signers(known, false);
    }
    return plugins
        .find(form.handler(), AssignmentHandler.class, task)
        .map(
            handler -> {
              List<String> actors = Ids.of(handler.assign(task, form.performer()));
              if (actors.isEmpty()) {
                throw new ProcessEngineException(
                    "The handler '"
                        + form.handler()
                        + "' of "
                        + task.place()
                        + " names nobody for the performer '"
                        + form.performer()
                        + "'");
              }
              return signers(actors, true);
            })
        .orElse(List.of());
  }

  private static List<Signer> signers(List<String> users, boolean offered) {
    return users.stream().map(user -> new Signer(user, null, offered)).toList();
  }
}
