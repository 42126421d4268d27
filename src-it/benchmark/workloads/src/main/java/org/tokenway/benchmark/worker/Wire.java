package org.tokenway.benchmark.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/**
 * Counts the round trips to a database, and can delay each. The count and the delay are in a mapped
 * file, which the driver and a worker's connections share.
 */
public final class Wire {
  private static final VarHandle LONGS =
      MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.nativeOrder());
  private static final int TRIPS = 0;
  private static final int DELAY = Long.BYTES;

  private final Path file;
  private final ByteBuffer shared;

  public Wire(Path file) throws IOException {
    this.file = file;
    try (FileChannel channel =
        FileChannel.open(
            file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      shared = channel.map(FileChannel.MapMode.READ_WRITE, 0, 2L * Long.BYTES);
    }
  }

  /** Returns what a JDBC URL needs to go through this wire. */
  public String urlOptions() {
    return "&socketFactory=%s&socketFactoryArg=%s"
        .formatted(WireSockets.class.getName(), URLEncoder.encode(file.toString(), UTF_8));
  }

  public long trips() {
    return (long) LONGS.getVolatile(shared, TRIPS);
  }

  public void setDelay(Duration delay) {
    LONGS.setVolatile(shared, DELAY, delay.toNanos());
  }

  void trip() {
    LONGS.getAndAdd(shared, TRIPS, 1L);
    LockSupport.parkNanos((long) LONGS.getVolatile(shared, DELAY));
  }
}
