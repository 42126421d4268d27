package org.tokenway.store.row;

import java.util.List;
import java.util.function.Function;
import org.tokenway.kernel.Contents;
import org.tokenway.kernel.ExecutionState;
import org.tokenway.kernel.Phase;
import org.tokenway.kernel.Role;
import org.tokenway.kernel.Token;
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

  private PackedState() {}

  static byte[] pack(ExecutionState state) {
    ByteWriter out = Packed.writer();
    out.writeByte(ROLES.indexOf(state.role));
    out.writeByte(PHASES.indexOf(state.phase));
    write(out, state.token);
    out.writeSignedVarLong(state.startTime);
    out.writeVarLong(state.startOrder);
    out.writeBoolean(state.interrupted);
    out.writeBoolean(state.hadTask);
    out.writeSignedVarLong(state.catcher);
    out.writeBoolean(state.conditionHeld);
    out.writeVarLong(state.lastNumber);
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
    Packed.each(
        out,
        contents.arrivals.entrySet(),
        onEdge -> {
          out.writeString(onEdge.getKey());
          out.writeVarLong(onEdge.getValue().count());
          write(out, onEdge.getValue().token());
        });
    Packed.each(out, contents.guards, out::writeVarLong);
    out.writeVarLong(contents.firstChild);
    out.writeVarLong(contents.lastChild);
    out.writeVarLong(contents.conditions);
  }

  private static void read(ByteReader in, Contents contents) {
    Packed.repeat(in, () -> contents.occupancy.put(in.readString(), in.readVarInt()));
    Packed.repeat(
        in,
        () ->
            contents.arrivals.put(
                in.readString(), new Contents.Arrival(in.readVarInt(), readToken(in))));
    Packed.repeat(in, () -> contents.guards.add(in.readVarLong()));
    contents.firstChild = in.readVarLong();
    contents.lastChild = in.readVarLong();
    contents.conditions = in.readVarInt();
  }

  private static void write(ByteWriter out, Token token) {
    out.writeNullableString(token.edge());
    out.writeVarLong(token.step());
    out.writeNullableString(token.origin());
    out.writeBoolean(token.alive());
  }

  private static Token readToken(ByteReader in) {
    return new Token(
        in.readNullableString(), in.readVarLong(), in.readNullableString(), in.readBoolean());
  }
}
