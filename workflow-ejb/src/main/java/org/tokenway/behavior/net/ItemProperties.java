package org.tokenway.behavior.net;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.function.Consumer;
import org.tokenway.api.TaskInfo;
import org.tokenway.api.WorkingCalendar;
import org.tokenway.behavior.signing.Panel;
import org.tokenway.kernel.ActiveTask;
import org.tokenway.kernel.Execution;
import org.tokenway.model.net.NetTask;

/** Gives a work item its task's name, form, priority and due date. */
record ItemProperties(NetTask task, NetTask.Form form, WorkingCalendar calendar)
    implements Consumer<ActiveTask> {
  @Override
  public void accept(ActiveTask item) {
    item.setName(task.label().title());
    item.setDescription(task.label().description());
    item.setFormKey(form.uri());
    item.setPriority(requireNonNullElse(task.priority(), TaskInfo.DEFAULT_PRIORITY));
    if (task.duration() != null) {
      Execution run = Panel.of(item.getExecution()).step();
      item.setDueDate(
          due(
                  task.duration(),
                  Instant.ofEpochMilli(run.state().startTime)
                      .atZone(run.context().clock().getZone()))
              .toInstant());
    }
  }

  private ZonedDateTime due(NetTask.Duration duration, ZonedDateTime start) {
    int value = duration.value();
    return switch (duration.unit()) {
      case SECOND -> start.plusSeconds(value);
      case MINUTE -> start.plusMinutes(value);
      case HOUR ->
          duration.businessTime()
              ? calendar.plus(start, 0, Duration.ofHours(value))
              : start.plusHours(value);
      case DAY ->
          duration.businessTime()
              ? calendar.plus(start, value, Duration.ZERO)
              : start.plusDays(value);
      case WEEK -> start.plusWeeks(value);
      case MONTH -> start.plusMonths(value);
      case YEAR -> start.plusYears(value);
    };
  }
}
