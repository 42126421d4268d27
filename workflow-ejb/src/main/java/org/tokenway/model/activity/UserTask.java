package org.tokenway.model.activity;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.model.Form;
import org.tokenway.model.Header;
import org.tokenway.model.Listener;
import org.tokenway.model.NodeSettings;

/** Work for a person. The due date, priority and category may be expressions. */
public record UserTask(
    Header header,
    NodeSettings node,
    ActivitySettings activity,
    Assignment assignment,
    @Nullable String dueDate,
    @Nullable String priority,
    @Nullable String category,
    Form form,
    List<Listener> taskListeners)
    implements Activity {

  public UserTask {
    taskListeners = List.copyOf(taskListeners);
  }

  public static UserTask of(String id, String name, Assignment assignment) {
    return new UserTask(
        Header.of(id, name),
        NodeSettings.NONE,
        ActivitySettings.NONE,
        assignment,
        null,
        null,
        null,
        Form.NONE,
        List.of());
  }

  @Override
  public String elementName() {
    return "userTask";
  }
}
