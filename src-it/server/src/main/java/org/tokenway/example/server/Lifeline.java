package org.tokenway.example.server;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A Java agent that stops the server when its standard input closes, which it does when whoever
 * started the server dies. No orphan is then left holding the port and the database.
 */
public final class Lifeline {
  private Lifeline() {}

  public static void premain(@Nullable String arguments) {
    InputStream input = System.in;
    // Payara Server reads its own input to the end before it starts.
    System.setIn(InputStream.nullInputStream());
    var watcher = new Thread(() -> exitAtEndOf(input), "lifeline");
    watcher.setDaemon(true);
    watcher.start();
  }

  private static void exitAtEndOf(InputStream input) {
    try {
      input.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      // A broken pipe means the same as a closed one.
    }
    // A server that is still starting may never finish stopping.
    CompletableFuture.delayedExecutor(15, TimeUnit.SECONDS)
        .execute(() -> Runtime.getRuntime().halt(1));
    System.exit(0);
  }
}
