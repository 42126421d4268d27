package org.tokenway.store.row;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.HistoricDetail.Kind;
import org.tokenway.kernel.Caller;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionState;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.Operation;
import org.tokenway.kernel.Role;
import org.tokenway.kernel.TaskState;
import org.tokenway.kernel.Variable;
import org.tokenway.store.value.ByteReader;
import org.tokenway.store.value.ByteWriter;

/**
 * Packs the entries of one trail row as they happen, and unpacks them. A name is spelt out the
 * first time and numbered after that; times count from the row's own.
 */
public final class TrailPage {
  /** Keeps rows small enough that many can be read at once. */
  private static final int FULL_BYTES = 64 * 1024;

  private static final int ACTIVITY = 0;

  /** The stored tag of each other entry is its place in this list, plus one. */
  private static final List<Kind> KINDS =
      List.of(
          Kind.FLOW_TAKEN,
          Kind.VARIABLE_SET,
          Kind.LARGE_VARIABLE_SET,
          Kind.VARIABLE_REMOVED,
          Kind.OPERATION);

  private final TrailRow row = new TrailRow();
  private final ByteWriter out = Packed.writer();
  private final Map<String, Integer> names = new HashMap<>();

  /** Begins a row for the instance that an execution belongs to. */
  public TrailPage(Execution within) {
    CommandContext context = within.context();
    row.identify(context.nextId(within), within.state());
    row.startTime = context.now();
    row.userId = context.caller().userId();
  }

  public boolean accepts(Caller caller) {
    return out.size() < FULL_BYTES && Objects.equals(row.userId, caller.userId());
  }

  public void addActivity(Execution execution) {
    ExecutionState state = execution.state();
    out.writeByte(ACTIVITY);
    out.writeVarLong(state.id.number());
    out.writeVarLong(state.startOrder - state.id.number());
    writeName(Node.elementIdOf(state.nodeId));
    writeName(execution.node().name());
    writeName(execution.node().type());
    out.writeBoolean(state.hadTask);
    writeName(state.task == null ? null : state.task.assignee);
    out.writeSignedVarLong(state.startTime - row.startTime);
    out.writeBoolean(state.endTime != null);
    if (state.endTime != null) {
      out.writeSignedVarLong(state.endTime - row.startTime);
      writeName(state.cancelReason);
    }
  }

  public void addFlow(Execution token, String edgeId) {
    addDetail(Kind.FLOW_TAKEN, token, edgeId);
  }

  public void addVariable(Execution scope, String name, @Nullable Variable variable) {
    if (variable == null || variable.apart() != 0) {
      addDetail(variable == null ? Kind.VARIABLE_REMOVED : Kind.LARGE_VARIABLE_SET, scope, name);
    } else {
      addDetail(Kind.VARIABLE_SET, scope, name);
      out.writeBytes(variable.encoded());
    }
  }

  public void addOperation(Execution subject, Operation operation) {
    addDetail(Kind.OPERATION, subject, operation.name());
    boolean isElement = subject.state().role != Role.INSTANCE;
    TaskState task = subject.state().task;
    writeName(isElement ? Node.elementIdOf(subject.node().id()) : null);
    writeName(task != null ? task.name : isElement ? subject.node().name() : null);
    out.writeNullableString(operation.argument());
    out.writeNullableString(operation.reason());
    writeName(operation.onBehalfOf());
  }

  private void addDetail(Kind kind, Execution execution, String name) {
    out.writeByte(KINDS.indexOf(kind) + 1);
    out.writeVarLong(execution.id().number());
    out.writeSignedVarLong(execution.context().now() - row.startTime);
    writeName(name);
  }

  private void writeName(@Nullable String name) {
    Integer known = name == null ? Integer.valueOf(0) : names.putIfAbsent(name, names.size() + 1);
    out.writeVarLong(known == null ? names.size() : known);
    if (known == null) {
      out.writeString(requireNonNull(name));
    }
  }

  public TrailRow toRow() {
    row.entries = out.toByteArray();
    return row;
  }

  static List<TrailEntry> read(TrailRow row) {
    var reader = new Reader(Packed.reader(row.entries), row.startTime, new ArrayList<>());
    var entries = new ArrayList<TrailEntry>();
    while (reader.in().hasMore()) {
      int tag = reader.in().readByte();
      entries.add(tag == ACTIVITY ? reader.activity() : reader.detail(KINDS.get(tag - 1)));
    }
    return entries;
  }

  private record Reader(ByteReader in, long rowTime, List<String> names) {
    TrailEntry activity() {
      long execution = in.readVarLong();
      long startOrder = execution + in.readVarLong();
      String nodeId = requireNonNull(name());
      String name = name();
      String type = requireNonNull(name());
      boolean hasTask = in.readBoolean();
      String assignee = name();
      long startTime = time();
      boolean ended = in.readBoolean();
      return new TrailEntry.Activity(
          execution,
          startOrder,
          nodeId,
          name,
          type,
          hasTask,
          assignee,
          startTime,
          ended ? time() : null,
          ended ? name() : null);
    }

    TrailEntry detail(Kind kind) {
      long execution = in.readVarLong();
      long time = time();
      String name = requireNonNull(name());
      boolean isOperation = kind == Kind.OPERATION;
      return new TrailEntry.Detail(
          kind,
          execution,
          time,
          name,
          kind == Kind.VARIABLE_SET ? new Variable(in.readBytes(), 0) : null,
          isOperation ? name() : null,
          isOperation ? name() : null,
          isOperation
              ? new Operation(name, in.readNullableString(), in.readNullableString(), name())
              : null);
    }

    private long time() {
      return rowTime + in.readSignedVarLong();
    }

    private @Nullable String name() {
      int number = in.readVarInt();
      if (number > names.size()) {
        names.add(in.readString());
      }
      return number == 0 ? null : names.get(number - 1);
    }
  }
}
