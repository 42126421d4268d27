package org.tokenway.store.row;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.tokenway.kernel.Contents;
import org.tokenway.kernel.ExecutionState;
import org.tokenway.kernel.Journal;
import org.tokenway.kernel.Phase;
import org.tokenway.kernel.Role;
import org.tokenway.kernel.Token;
import org.tokenway.kernel.Work;
import org.tokenway.store.value.ByteReader;
import org.tokenway.store.value.ByteWriter;

/** The format of the part of an execution's state that has no column of its own. */
final class PackedState {
  private static final List<Role> ROLES = List.of(Role.INSTANCE, Role.ELEMENT, Role.GUARD);
  private static final List<Phase> PHASES =
      List.of(
          Phase.ARRIVING,
          Phase.STARTING,
          Phase.RUNNING,
          Phase.COMPLETING,
          Phase.ENDING,
          Phase.LEAVING,
          Phase.GONE);

  private static final List<Journal.Reach> REACHES =
      List.of(Journal.Reach.OPEN, Journal.Reach.ALONE, Journal.Reach.SEALED);

  private PackedState() {}

  static byte[] pack(ExecutionState state) {
    ByteWriter out = Packed.writer();
    out.writeByte(ROLES.indexOf(state.role));
    out.writeByte(PHASES.indexOf(state.phase));
    write(out, state.token);
    write(out, state.work);
    out.writeSignedVarLong(state.startTime);
    out.writeVarLong(state.startOrder);
    out.writeBoolean(state.interrupted);
    out.writeBoolean(state.hadTask);
    out.writeSignedVarLong(state.catcher);
    out.writeBoolean(state.conditionHeld);
    out.writeVarLong(state.role == Role.INSTANCE ? 0 : state.lastNumber);
    out.writeBoolean(state.hasLedger);
    write(out, state.contents);
    PackedVariables.write(out, state.memory);
    return out.toByteArray();
  }

  static ExecutionState unpack(byte[] packed, Function<Role, ExecutionState> blank) {
    ByteReader in = Packed.reader(packed);
    ExecutionState state = blank.apply(ROLES.get(in.readByte()));
    state.phase = PHASES.get(in.readByte());
    state.token = readToken(in);
    state.work = readWork(in);
    state.startTime = in.readSignedVarLong();
    state.startOrder = in.readVarLong();
    state.interrupted = in.readBoolean();
    state.hadTask = in.readBoolean();
    state.catcher = (int) in.readSignedVarLong();
    state.conditionHeld = in.readBoolean();
    state.lastNumber = in.readVarLong();
    state.hasLedger = in.readBoolean();
    read(in, state.contents);
    PackedVariables.read(in, state.memory);
    return state;
  }

  private static void write(ByteWriter out, Contents contents) {
    Packed.each(
        out,
        contents.occupancy.entrySet(),
        atNode -> {
          out.writeString(atNode.getKey());
          out.writeVarLong(atNode.getValue());
        });
    Packed.each(out, contents.waiting().toList(), token -> write(out, token));
    Packed.each(
        out,
        contents.journal.entries,
        entry -> {
          out.writeVarLong(entry.number());
          out.writeString(entry.nodeId());
          Packed.each(out, entry.inputs(), token -> write(out, token));
          write(out, entry.work());
          out.writeByte(REACHES.indexOf(entry.reach()));
        });

    Packed.each(out, contents.guards, out::writeVarLong);
    out.writeVarLong(contents.firstChild);
    out.writeVarLong(contents.lastChild);
    out.writeVarLong(contents.conditions);
  }

  private static void read(ByteReader in, Contents contents) {
    Packed.repeat(in, () -> contents.occupancy.put(in.readString(), in.readVarInt()));
    Packed.repeat(in, () -> contents.arrive(readToken(in)));
    Packed.repeat(
        in,
        () -> {
          long number = in.readVarLong();
          String nodeId = in.readString();
          var inputs = new ArrayList<Token>();
          Packed.repeat(in, () -> inputs.add(readToken(in)));
          contents.journal.entries.add(
              new Journal.Entry(number, nodeId, inputs, readWork(in), REACHES.get(in.readByte())));
        });

    Packed.repeat(in, () -> contents.guards.add(in.readVarLong()));
    contents.firstChild = in.readVarLong();
    contents.lastChild = in.readVarLong();
    contents.conditions = in.readVarInt();
  }

  private static void write(ByteWriter out, Token token) {
    out.writeNullableString(token.edge());
    out.writeVarLong(token.value());
    out.writeVarLong(token.step());
    out.writeNullableString(token.origin());
    out.writeBoolean(token.alive());
    out.writeVarLong(token.cause());
    out.writeBoolean(token.aside());
  }

  private static Token readToken(ByteReader in) {
    return new Token(
        in.readNullableString(),
        in.readVarInt(),
        in.readVarLong(),
        in.readNullableString(),
        in.readBoolean(),
        in.readVarLong(),
        in.readBoolean());
  }

  private static void write(ByteWriter out, Work work) {
    out.writeVarLong(work.tasks());
    out.writeVarLong(work.task());
    out.writeNullableString(work.actor());
    out.writeBoolean(work.claimed());
    out.writeBoolean(work.effect());
    out.writeBoolean(work.branched());
  }

  private static Work readWork(ByteReader in) {
    return new Work(
        in.readVarInt(),
        in.readVarLong(),
        in.readNullableString(),
        in.readBoolean(),
        in.readBoolean(),
        in.readBoolean());
  }
}
