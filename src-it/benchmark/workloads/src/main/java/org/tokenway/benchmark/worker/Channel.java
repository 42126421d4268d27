package org.tokenway.benchmark.worker;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import org.jspecify.annotations.Nullable;

/** Carries calls and answers. Not the standard streams, to which engines and profilers write. */
public final class Channel implements AutoCloseable {
  private final SocketChannel socket;
  private final ObjectOutputStream out;
  private final ObjectInputStream in;

  public Channel(SocketChannel socket) throws IOException {
    this.socket = socket;
    out = new ObjectOutputStream(new BufferedOutputStream(Channels.newOutputStream(socket)));
    out.flush();
    in = new ObjectInputStream(new BufferedInputStream(Channels.newInputStream(socket)));
  }

  public void send(@Nullable Object message) throws IOException {
    out.reset();
    out.writeObject(message);
    out.flush();
  }

  public Object receive() throws IOException, ClassNotFoundException {
    return in.readObject();
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
