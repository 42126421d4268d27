package org.tokenway.store.row;

import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.Variable;
import org.tokenway.kernel.Variables;
import org.tokenway.store.value.ByteReader;
import org.tokenway.store.value.ByteWriter;

/**
 * The format of a scope's variables: for each, the name, then the value or the number of its row.
 */
final class PackedVariables {
  private PackedVariables() {}

  static byte @Nullable [] pack(Variables variables) {
    if (variables.isEmpty()) {
      return null;
    }
    ByteWriter out = Packed.writer();
    write(out, variables);
    return out.toByteArray();
  }

  static void write(ByteWriter out, Variables variables) {
    Packed.each(
        out,
        variables.all().entrySet(),
        named -> {
          Variable variable = named.getValue();
          out.writeString(named.getKey());
          out.writeVarLong(variable.apart());
          if (variable.apart() == 0) {
            out.writeBytes(variable.encoded());
          }
        });
  }

  static Variables unpack(byte @Nullable [] packed) {
    var variables = new Variables();
    unpack(packed, variables);
    return variables;
  }

  static void unpack(byte @Nullable [] packed, Variables into) {
    if (packed != null) {
      read(Packed.reader(packed), into);
    }
  }

  static void read(ByteReader in, Variables into) {
    Packed.repeat(
        in,
        () -> {
          String name = in.readString();
          long apart = in.readVarLong();
          into.restore(name, new Variable(apart == 0 ? in.readBytes() : null, apart));
        });
  }
}
