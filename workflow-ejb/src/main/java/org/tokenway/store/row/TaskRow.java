package org.tokenway.store.row;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.Column;
import jakarta.persistence.Table;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionState;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.TaskState;
import org.tokenway.store.value.ByteReader;
import org.tokenway.store.value.ByteWriter;

/** A user task, open or ended. */
@Table(name = "tw_task")
public class TaskRow extends ExecutionRow {
  @Column(name = "name")
  @Nullable String name;

  @Column(name = "category")
  @Nullable String category;

  @Column(name = "assignee")
  @Nullable String assignee;

  @Column(name = "owner")
  @Nullable String owner;

  @Column(name = "candidates")
  @Nullable String candidates;

  @Column(name = "barred")
  @Nullable String barred;

  @Column(name = "priority")
  int priority;

  @Column(name = "create_time")
  long createTime;

  @Column(name = "due_time")
  @Nullable Long dueTime;

  @Column(name = "end_time")
  @Nullable Long endTime;

  @Column(name = "cancel_reason")
  @Nullable String cancelReason;

  @Column(name = "words")
  String words = "";

  @Column(name = "details")
  byte[] details = {};

  public TaskState toTask() {
    var task = new TaskState();
    task.name = name;
    task.category = category;
    task.assignee = assignee;
    task.owner = owner;
    task.priority = priority;
    task.createTime = createTime;
    task.dueTime = dueTime;
    task.endTime = endTime;
    task.cancelReason = cancelReason;
    task.barred = barred;
    ByteReader in = Packed.reader(details);
    in.readString(); // The suffix of the node.
    task.onBehalfOf = in.readNullableString();
    task.delegated = in.readBoolean();
    task.returned = in.readBoolean();
    task.step = in.readVarLong();
    task.description = in.readNullableString();
    task.formKey = in.readNullableString();
    Packed.repeat(in, () -> task.candidateUsers.add(in.readString()));
    Packed.repeat(in, () -> task.candidateGroups.add(in.readString()));
    return task;
  }

  @Override
  public boolean isLive() {
    return endTime == null;
  }

  @Override
  public ExecutionState toState() {
    ExecutionState unpacked = super.toState();
    unpacked.task = toTask();
    return unpacked;
  }

  @Override
  public void copyFrom(Execution execution) {
    super.copyFrom(execution);
    TaskState task = requireNonNull(execution.state().task);
    name = task.name;
    category = task.category;
    assignee = task.assignee;
    owner = task.owner;
    priority = task.priority;
    createTime = task.createTime;
    dueTime = task.dueTime;
    endTime = task.endTime;
    cancelReason = task.cancelReason;
    barred = task.barred;
    words =
        Words.column(
            Stream.of(
                name,
                task.description,
                execution.root().getProcessBusinessKey(),
                execution.requester().orElse(null)));
    // Queries find a task by its element, so what tells a helper node from that is packed.
    nodeId = Node.elementIdOf(nodeId);
    ByteWriter out = Packed.writer();
    out.writeString(execution.node().id().substring(nodeId.length()));
    out.writeNullableString(task.onBehalfOf);
    out.writeBoolean(task.delegated);
    out.writeBoolean(task.returned);
    out.writeVarLong(task.step);
    out.writeNullableString(task.description);
    out.writeNullableString(task.formKey);
    Packed.each(out, task.candidateUsers, out::writeString);
    Packed.each(out, task.candidateGroups, out::writeString);
    byte[] packed = out.toByteArray();
    if (!Arrays.equals(details, packed)) {
      details = packed;
      candidates = TermColumns.ofCandidates(task.candidates());
    }
  }

  @Override
  String fullNodeId() {
    return nodeId + Packed.reader(details).readString();
  }
}
