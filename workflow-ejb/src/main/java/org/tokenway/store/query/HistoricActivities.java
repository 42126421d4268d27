package org.tokenway.store.query;

import java.util.Comparator;
import java.util.HashMap;
import java.util.function.Consumer;
import org.tokenway.api.HistoricActivityInstance;
import org.tokenway.api.HistoricActivityInstanceQuery;
import org.tokenway.store.row.TrailEntry;
import org.tokenway.store.row.TrailRow;

/** Finds runs of activities in the trail. */
final class HistoricActivities
    extends UnpackingQuery<
        HistoricActivityInstanceQuery, HistoricActivityInstance, ActivityView, TrailRow>
    implements HistoricActivityInstanceQuery {
  HistoricActivities(SqlQueries queries) {
    super(
        queries,
        TrailRow.class,
        "tw_trail",
        Comparator.comparing((ActivityView run) -> run.instance().root())
            .thenComparingLong(run -> run.entry().startOrder()));
  }

  /** A record of an open activity stands only if no later row of its root replaces it. */
  @Override
  Unpacker<TrailRow, ActivityView> unpacker() {
    var open = new HashMap<Long, ActivityView>();
    return new Unpacker<>() {
      @Override
      public void unpack(TrailRow row, Consumer<ActivityView> results) {
        for (TrailEntry entry : row.entries()) {
          if (entry instanceof TrailEntry.Activity activity) {
            var run = new ActivityView(row.instanceId(), row.definitionId(), activity);
            open.put(activity.execution(), run);
            if (activity.endTime() != null) {
              results.accept(open.remove(activity.execution()));
            }
          }
        }
      }

      @Override
      public void finish(Consumer<ActivityView> results) {
        open.values().forEach(results);
        open.clear();
      }
    };
  }

  @Override
  public HistoricActivityInstanceQuery processInstanceId(String id) {
    return whereId("instance_seq", id);
  }

  @Override
  public HistoricActivityInstanceQuery processDefinitionId(String id) {
    return where("e.definition_id = ?", id);
  }

  @Override
  public HistoricActivityInstanceQuery activityId(String id) {
    return keep(ActivityView::getActivityId, id);
  }

  @Override
  public HistoricActivityInstanceQuery activityName(String name) {
    return keep(ActivityView::getActivityName, name);
  }

  @Override
  public HistoricActivityInstanceQuery activityType(String type) {
    return keep(ActivityView::getActivityType, type);
  }

  @Override
  public HistoricActivityInstanceQuery taskAssignee(String userId) {
    return keep(ActivityView::getAssignee, userId);
  }

  @Override
  public HistoricActivityInstanceQuery finished() {
    return keep(run -> run.getEndTime() != null);
  }

  @Override
  public HistoricActivityInstanceQuery unfinished() {
    return keep(run -> run.getEndTime() == null);
  }

  @Override
  public HistoricActivityInstanceQuery orderByActivityId() {
    return orderBy(ActivityView::getActivityId);
  }

  @Override
  public HistoricActivityInstanceQuery orderByHistoricActivityInstanceStartTime() {
    return orderBy(ActivityView::getStartTime);
  }

  @Override
  public HistoricActivityInstanceQuery orderByHistoricActivityInstanceEndTime() {
    return orderBy(ActivityView::getEndTime);
  }
}
