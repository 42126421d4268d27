package org.tokenway.api;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a user or a group has to do with a task. */
public final class IdentityLink {
  public static final String ASSIGNEE = "assignee";
  public static final String OWNER = "owner";
  public static final String CANDIDATE = "candidate";

  private final String taskId;
  private final String type;
  private final @Nullable String userId;
  private final @Nullable String groupId;

  private IdentityLink(
      TaskInfo task, String type, @Nullable String userId, @Nullable String groupId) {
    this.taskId = task.getId();
    this.type = type;
    this.userId = userId;
    this.groupId = groupId;
  }

  /**
   * Returns the links of a task, open or ended: its assignee, owner and candidates, in that order.
   */
  public static List<IdentityLink> of(TaskInfo task) {
    return Stream.of(
            Stream.ofNullable(task.getAssignee())
                .map(user -> new IdentityLink(task, ASSIGNEE, user, null)),
            Stream.ofNullable(task.getOwner())
                .map(user -> new IdentityLink(task, OWNER, user, null)),
            task.getCandidateUsers().stream()
                .map(user -> new IdentityLink(task, CANDIDATE, user, null)),
            task.getCandidateGroups().stream()
                .map(group -> new IdentityLink(task, CANDIDATE, null, group)))
        .flatMap(links -> links)
        .toList();
  }

  public String getTaskId() {
    return taskId;
  }

  /** Returns {@link #ASSIGNEE}, {@link #OWNER} or {@link #CANDIDATE}. */
  public String getType() {
    return type;
  }

  /** Returns null for a link to a group. */
  public @Nullable String getUserId() {
    return userId;
  }

  /** Returns null for a link to a user. */
  public @Nullable String getGroupId() {
    return groupId;
  }

  @Override
  public String toString() {
    return "IdentityLink[" + type + ", " + (userId == null ? "group " + groupId : userId) + "]";
  }
}
