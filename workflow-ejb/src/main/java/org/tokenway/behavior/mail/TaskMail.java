package org.tokenway.behavior.mail;

import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import java.io.IOException;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.User;
import org.tokenway.behavior.MailBehavior;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Caller;
import org.tokenway.kernel.Candidates;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.Handover;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.Step;

/**
 * Tells people of their tasks. The call only leaves a job, which finds the recipients and leaves
 * one more for each. So no address and no mail server can fail the call, and a retry for one
 * recipient repeats nothing for the others.
 *
 * @param session the way to the mail server, if there is one
 * @param pagesAddress where the pages are, if that is known
 */
public record TaskMail(@Nullable Session session, @Nullable String pagesAddress)
    implements ActivityBehavior {
  private static final Logger LOG = System.getLogger(TaskMail.class.getName());

  private static final int MAX_RECIPIENTS = 100;
  private static final String WRITER = "taskMail";
  private static final String SENDER = "sendTaskMail";

  private static final String TASK = "task";
  private static final String OCCASION = "occasion";
  private static final String ASSIGNEE = "assignee";
  private static final String USERS = "users";
  private static final String GROUPS = "groups";
  private static final String SPARED = "spared";

  /**
   * Returns the graph of its jobs, which an engine needs even without a session, for those left.
   */
  public ProcessGraph graph() {
    return ProcessGraph.ofJobs(
        WRITER,
        Map.of(WRITER, this, SENDER, job -> new MailBehavior.Sender(requireSession()).enter(job)));
  }

  /** Tells those who have been given a task, other than the caller. */
  public void announce(Handover handover) {
    ActiveTask task = handover.task();
    Caller caller = task.getExecution().context().caller();
    if (task.getAssignee() == null) {
      plan(handover, "offered", caller.userId());
    } else if (!caller.is(task.getAssignee())) {
      String occasion =
          task.isDelegated() ? "delegated" : task.isReturned() ? "returned" : "assigned";
      plan(handover, occasion, caller.userId());
    }
  }

  public void remind(ActiveTask task) {
    if (session != null) {
      plan(Handover.of(task), "reminder", null);
    }
  }

  private void plan(Handover handover, String occasion, @Nullable String spared) {
    Execution job = handover.task().getExecution().context().newDetachedJob(graph(), WRITER);
    job.remember(TASK, handover.task().getId());
    job.remember(OCCASION, occasion);
    job.remember(ASSIGNEE, handover.task().getAssignee());
    job.remember(USERS, List.copyOf(handover.to().users()));
    job.remember(GROUPS, List.copyOf(handover.to().groups()));
    job.remember(SPARED, spared);
  }

  /** Writes nothing of a task that has ended or changed hands in the meantime. */
  @Override
  public Step enter(Execution job) {
    Optional.ofNullable(
            job.context().trees().read(ExecutionId.parse(text(job, TASK).orElseThrow())))
        .flatMap(Execution::task)
        .filter(task -> Optional.ofNullable(task.getAssignee()).equals(text(job, ASSIGNEE)))
        .ifPresent(task -> write(job, task));
    return Execution::remove;
  }

  private void write(Execution job, ActiveTask task) {
    Set<String> spared =
        Stream.concat(text(job, SPARED).stream(), Stream.ofNullable(task.details().barred))
            .collect(Collectors.toSet());
    List<User> recipients =
        job.context()
            .store()
            .identities()
            .recipients(
                new Candidates(ids(job, USERS), ids(job, GROUPS)),
                spared,
                job.context().now(),
                MAX_RECIPIENTS + 1);
    if (recipients.size() > MAX_RECIPIENTS) {
      LOG.log(
          Level.WARNING,
          "Task "
              + task.getId()
              + " is offered to so many that only "
              + MAX_RECIPIENTS
              + " get mail");
    }
    var letter = new Letter(task, text(job, OCCASION).orElseThrow(), pagesAddress);
    for (User user : recipients.stream().limit(MAX_RECIPIENTS).toList()) {
      try {
        byte[] mime = letter.to(user, requireSession());
        job.context().newDetachedJob(job.graph(), SENDER).remember(MailBehavior.MESSAGE, mime);
      } catch (MessagingException | IOException unusable) {
        LOG.log(
            Level.WARNING,
            "No mail can be written to user '" + user.getId() + "': " + unusable.getMessage());
      }
    }
  }

  private Session requireSession() {
    if (session == null) {
      throw new ProcessEngineException("The engine has no mail session any more");
    }
    return session;
  }

  private static Optional<String> text(Execution job, String key) {
    return job.recall(key, String.class);
  }

  private static Set<String> ids(Execution job, String key) {
    return ((List<?>) job.recall(key, Object.class).orElseThrow())
        .stream().map(String::valueOf).collect(Collectors.toSet());
  }
}
