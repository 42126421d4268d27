package org.tokenway.web.operate;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.HistoryService;
import org.tokenway.api.ManagementService;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.OperatorService;
import org.tokenway.web.frame.Addresses;
import org.tokenway.web.frame.Choice;
import org.tokenway.web.frame.Feedback;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.InstanceRow;
import org.tokenway.web.frame.People;
import org.tokenway.web.frame.Processes;
import org.tokenway.web.frame.Texts;

/** What an operator can do to the instance whose page is open. Each change needs a reason. */
@Named("tokenwayInstanceTools")
@RequestScoped
public class InstanceTools {
  private static final int MOST_STEPS = 30;

  @Inject private OperatorService operator;
  @Inject private ManagementService management;
  @Inject private HistoryService history;
  @Inject private Input input;
  @Inject private People people;
  @Inject private Texts texts;
  @Inject private Addresses addresses;
  @Inject private Feedback feedback;
  private @Nullable List<Choice> moveTargets;
  private @Nullable List<Step> steps;

  /** One run of an activity, event or gateway. */
  public record Step(String name, @Nullable String assignee, Instant started, String status) {}

  /** Returns the latest steps, the latest first. */
  public List<Step> getSteps() {
    if (steps == null) {
      steps =
          history
              .createHistoricActivityInstanceQuery()
              .processInstanceId(id())
              .orderByHistoricActivityInstanceStartTime()
              .desc()
              .listPage(0, MOST_STEPS)
              .stream()
              .map(
                  run ->
                      new Step(
                          Processes.nameOr(run.getActivityName(), run.getActivityId()),
                          people.expect(run.getAssignee()),
                          run.getStartTime(),
                          InstanceRow.status(run.getEndTime(), run.getDeleteReason())))
              .toList();
    }
    return steps;
  }

  /** Returns where the token that the address names can go. */
  public List<Choice> getMoveTargets() {
    if (moveTargets == null) {
      try {
        moveTargets = operator.getMoveTargets(input.text("move")).stream().map(Choice::of).toList();
      } catch (ObjectNotFoundException movedOn) {
        moveTargets = List.of();
      }
    }
    return moveTargets;
  }

  public void move() {
    run(
        "tools.moved",
        () ->
            operator.moveToken(
                input.text("move"), input.exact("moveTarget"), input.required("moveReason")));
  }

  public void retry(String jobId) {
    run("incidents.retried", () -> management.retryJob(jobId, texts.get("incidents.usualReason")));
  }

  public void suspend() {
    run("tools.suspended", () -> operator.suspend(id(), input.required("holdReason")));
  }

  public void resume() {
    run("tools.resumed", () -> operator.resume(id(), input.required("holdReason")));
  }

  public void cancel() {
    run("instance.cancelled", () -> operator.cancel(id(), input.required("cancelReason")));
  }

  private void run(String confirmation, Runnable action) {
    feedback.runAndGo(confirmation, "", addresses.of("instance", id()), action);
  }

  private String id() {
    return input.text("id");
  }
}
