package org.tokenway.it.support;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.tokenway.example.server.Payara;

/** What the build hands to the tests. */
public final class Build {
  private Build() {}

  public static Path path(String name) {
    String property = "tokenway.it." + name;
    return Path.of(requireNonNull(System.getProperty(property), property + ": run mvn verify"));
  }

  public static Path example(Payara payara) {
    return path(payara == Payara.SERVER ? "exampleEar" : "exampleWar");
  }

  /** Returns an empty directory under target/, where it can be looked at after a failure. */
  public static Path scratch(String name) throws IOException {
    return Files.createTempDirectory(
        Files.createDirectories(path("target").resolve("it")), name + "-");
  }

  public static int freePort() throws IOException {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  /** Says that a suite is skipped for want of a program, and why; under CI it fails instead. */
  public static String missing(String advice) {
    if (Boolean.parseBoolean(System.getenv("CI"))) {
      throw new AssertionError(advice);
    }
    System.out.println("SKIPPED: " + advice);
    return advice;
  }
}
