package org.tokenway.benchmark.driver;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Proxy;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.tokenway.benchmark.worker.Call;
import org.tokenway.benchmark.worker.Channel;
import org.tokenway.benchmark.worker.Session;
import org.tokenway.benchmark.worker.Worker;

/** A contender's JVM, seen from the driver. It exits when its channel closes. */
final class WorkerProcess implements AutoCloseable {
  private final Contender contender;
  private final Path logs;
  private final Process process;
  private final Channel channel;

  WorkerProcess(Contender contender, Settings settings, Path scratch) throws IOException {
    this.contender = contender;
    logs = settings.output().resolve(contender.id());
    List<String> options = new ArrayList<>(List.of("-XX:+UseParallelGC"));
    if (settings.jvmOptions().stream().noneMatch(option -> option.matches("-Xm[sx].*"))) {
      options.addAll(List.of("-Xms1g", "-Xmx4g"));
    }
    Path socket = scratch.resolve(contender.id() + ".socket");
    try (ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      server.bind(UnixDomainSocketAddress.of(socket)).configureBlocking(false);
      ProcessBuilder jvm = contender.jvm(settings, options, Worker.class);
      jvm.command().add(socket.toString());
      process = jvm.start();
      var connection = server.accept();
      for (; connection == null; connection = server.accept()) {
        if (!process.isAlive()) {
          throw new IOException(contender.title() + " did not start. See " + logs);
        }
        Pause.of(Duration.ofMillis(20));
      }
      channel = new Channel(connection);
    }
  }

  /** Returns the worker's engine on a database. */
  Session session(Call.Database database) {
    return (Session)
        Proxy.newProxyInstance(
            Session.class.getClassLoader(),
            new Class<?>[] {Session.class},
            (proxy, method, arguments) ->
                ask(
                    new Call(
                        database,
                        method.getName(),
                        arguments == null ? List.of() : List.of(arguments))));
  }

  long cpuMillis() {
    return process.info().totalCpuDuration().orElseThrow().toMillis();
  }

  private synchronized Object ask(Call call) throws ClassNotFoundException {
    try {
      channel.send(call);
      Object answer = channel.receive();
      if (answer instanceof Call.Failure failure) {
        throw new IllegalStateException(
            "%s failed in %s%s: %s. See %s"
                .formatted(
                    contender.title(), call.method(), call.arguments(), failure.message(), logs));
      }
      return answer;
    } catch (IOException e) {
      throw new UncheckedIOException(contender.title() + " has exited. See " + logs, e);
    }
  }

  /** Leaves the JVM time to exit in order, in which a profiler writes its recording. */
  @Override
  public void close() throws IOException {
    channel.close();
    process.onExit().completeOnTimeout(process, 30, TimeUnit.SECONDS).join().destroyForcibly();
  }
}
