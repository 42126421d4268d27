package org.tokenway.store.row;

import java.util.Collection;
import java.util.function.Consumer;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.store.value.ByteReader;
import org.tokenway.store.value.ByteWriter;

/** What all packed columns share: a version in front, and lists that begin with their length. */
final class Packed {
  private static final int VERSION = 1;

  private Packed() {}

  static ByteWriter writer() {
    var out = new ByteWriter();
    out.writeByte(VERSION);
    return out;
  }

  static ByteReader reader(byte[] packed) {
    var in = new ByteReader(packed);
    int version = in.readByte();
    if (version != VERSION) {
      throw new ProcessEngineException(
          "A stored row has format " + version + ", which this version of Tokenway cannot read");
    }
    return in;
  }

  static <T> void each(ByteWriter out, Collection<T> items, Consumer<T> write) {
    out.writeVarLong(items.size());
    items.forEach(write);
  }

  static void repeat(ByteReader in, Runnable read) {
    for (int left = in.readVarInt(); left > 0; left--) {
      read.run();
    }
  }
}
