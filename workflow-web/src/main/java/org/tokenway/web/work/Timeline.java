package org.tokenway.web.work;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.FormProperty;
import org.tokenway.api.FormService;
import org.tokenway.api.FormType;
import org.tokenway.api.HistoricDetail;
import org.tokenway.api.HistoricProcessInstance;
import org.tokenway.api.HistoryService;
import org.tokenway.api.UnreadableVariableException;
import org.tokenway.web.frame.Choice;
import org.tokenway.web.frame.InstanceRow;
import org.tokenway.web.frame.People;
import org.tokenway.web.frame.Processes;
import org.tokenway.web.frame.Texts;

/** Tells the story of a request from its audit trail. */
@Named("tokenwayTimeline")
@RequestScoped
public class Timeline {
  /** The audit trail's download has the rest. */
  private static final int LATEST_LINES = 1_000;

  private static final Set<String> NAMING_PEOPLE =
      Set.of(
          "reassign",
          "delegate",
          "addSignerBefore",
          "addSignerAfter",
          "addSignerBeside",
          "removeSigner",
          "copyTo");
  private static final Set<String> NAMING_A_STEP =
      Set.of("returnTo", "jump", "moveToken", "withdraw");
  static final Set<String> SENDING_BACK =
      Set.of("returnTo", "returnToRequester", "reject", "withdraw", "withdrawRequest");
  private static final Set<String> WITH_A_FORM =
      Set.of("saveForm", "complete", "vote", "resubmit", "resolve");

  @Inject private HistoryService history;
  @Inject private FormService formService;
  @Inject private Forms forms;
  @Inject private People people;
  @Inject private Texts texts;

  /**
   * One thing that happened.
   *
   * @param kind the key of its text and style
   * @param answers the fields that were filled in, by their labels
   */
  public record Event(
      Instant time,
      String kind,
      @Nullable String userId,
      @Nullable String onBehalfOf,
      String step,
      String argument,
      @Nullable String remark,
      List<Choice> answers) {
    static Event of(Instant time, String kind, @Nullable String userId, @Nullable String remark) {
      return new Event(time, kind, userId, null, "", "", remark, List.of());
    }
  }

  List<Event> of(List<HistoricProcessInstance> instances) {
    HistoricProcessInstance request = instances.get(0);
    var events = new ArrayList<Event>();
    instances.forEach(instance -> events.addAll(operations(instance)));
    events.sort(Comparator.comparing(Event::time));
    events.add(0, Event.of(request.getStartTime(), "start", request.getStartUserId(), null));
    if (request.getEndTime() != null) {
      events.add(
          Event.of(
              request.getEndTime(),
              InstanceRow.status(request.getEndTime(), request.getDeleteReason()),
              null,
              null));
    }
    return events;
  }

  private List<Event> operations(HistoricProcessInstance instance) {
    var lines =
        new ArrayList<>(
            history
                .createHistoricDetailQuery()
                .processInstanceId(instance.getId())
                .orderByTime()
                .desc()
                .listPage(0, LATEST_LINES));
    Collections.reverse(lines);
    var steps = new HashMap<String, String>();
    history
        .createHistoricActivityInstanceQuery()
        .processInstanceId(instance.getId())
        .listPage(0, LATEST_LINES)
        .forEach(
            run ->
                steps.put(
                    run.getActivityId(),
                    Processes.nameOr(run.getActivityName(), run.getActivityId())));
    Map<String, FormProperty> fields =
        formService.getFieldsByVariable(instance.getProcessDefinitionId());
    var events = new ArrayList<Event>();
    var latest = new HashMap<String, @Nullable Choice>();
    Event filling = null;
    for (HistoricDetail line : lines) {
      if (line.getKind() == HistoricDetail.Kind.OPERATION) {
        events.add(event(line, steps));
        filling = WITH_A_FORM.contains(line.getName()) ? events.get(events.size() - 1) : null;
      } else if (line.getKind() == HistoricDetail.Kind.FLOW_TAKEN) {
        filling = null; // What follows is the model's own doing.
      } else {
        Choice answer = answer(line, fields.get(line.getName())).orElse(null);
        boolean unchanged = Objects.equals(answer, latest.put(line.getName(), answer));
        if (answer != null && filling != null && tells(filling, line, unchanged)) {
          filling.answers().add(answer);
        }
      }
    }
    return events;
  }

  /** A resubmission shows only what has changed, and a vote is in the event's sentence already. */
  private static boolean tells(Event event, HistoricDetail variable, boolean unchanged) {
    return Objects.equals(event.userId(), variable.getUserId())
        && !(event.kind().equals("resubmit") && unchanged)
        && !(event.kind().startsWith("vote") && variable.getName().equals("approved"));
  }

  private Optional<Choice> answer(HistoricDetail line, @Nullable FormProperty field) {
    try {
      return field == null || field.getType() == FormType.FILE || line.getValue() == null
          ? Optional.empty()
          : Optional.of(new Choice(forms.show(field, line.getValue()), field.getName()));
    } catch (UnreadableVariableException unreadable) {
      return Optional.empty();
    }
  }

  private Event event(HistoricDetail line, Map<String, String> steps) {
    String argument = Objects.toString(line.getValue(), "");
    String kind = line.getName().equals("vote") ? "vote-" + argument : line.getName();
    if (NAMING_PEOPLE.contains(kind)) {
      peopleIn(argument).forEach(people::expect);
    }
    return new Event(
        line.getTime(),
        kind,
        people.expect(line.getUserId()),
        people.expect(line.getOnBehalfOf()),
        Processes.nameOr(line.getActivityName(), requireNonNullElse(line.getActivityId(), "")),
        NAMING_A_STEP.contains(kind) ? steps.getOrDefault(argument, argument) : argument,
        line.getReason(),
        new ArrayList<>());
  }

  private static List<String> peopleIn(String argument) {
    return List.of(argument.split(", ", -1));
  }

  public String sentence(Event event) {
    String who = event.userId() == null ? texts.get("event.system") : people.name(event.userId());
    return texts.get(
        texts.getAll().containsKey("event." + event.kind())
            ? "event." + event.kind()
            : "event.other",
        event.onBehalfOf() == null
            ? who
            : texts.get("event.onBehalfOf", who, people.name(event.onBehalfOf())),
        event.step(),
        NAMING_PEOPLE.contains(event.kind())
            ? people.names(new People.Holders(peopleIn(event.argument()), List.of()))
            : event.argument(),
        event.kind());
  }
}
