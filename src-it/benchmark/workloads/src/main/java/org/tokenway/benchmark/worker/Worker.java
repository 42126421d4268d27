package org.tokenway.benchmark.worker;

import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tokenway.benchmark.engine.EngineFactory;
import org.tokenway.benchmark.workload.Clients;

/** Answers the driver's calls until it hangs up. Arguments: the engine's factory, and a socket. */
public final class Worker {
  private final EngineFactory factory;
  private final Clients clients = new Clients();
  private final Map<Call.Database, Session> sessions = new HashMap<>();

  private Worker(EngineFactory factory) {
    this.factory = factory;
  }

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    Worker worker = new Worker(EngineFactory.named(args[0]));
    try (Channel driver = new Channel(SocketChannel.open(UnixDomainSocketAddress.of(args[1])))) {
      while (true) {
        driver.send(worker.answer((Call) driver.receive()));
      }
    } catch (EOFException hungUp) {
      System.exit(0);
    } catch (IOException | Error e) {
      // The engine's threads would keep the JVM alive.
      failure(e);
      System.exit(1);
    }
  }

  private @Nullable Object answer(Call call) {
    try {
      Session session = sessions.get(call.database());
      if (session == null) {
        session = new LocalSession(factory, call.database(), clients);
        sessions.put(call.database(), session);
      }
      return method(call.method()).invoke(session, call.arguments().toArray());
    } catch (InvocationTargetException e) {
      return failure(requireNonNull(e.getCause()));
    } catch (ReflectiveOperationException | SQLException | RuntimeException e) {
      return failure(e);
    }
  }

  private static Method method(String name) {
    return Arrays.stream(Session.class.getMethods())
        .filter(method -> method.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static Call.Failure failure(Throwable cause) {
    System.getLogger("worker").log(System.Logger.Level.ERROR, "A call failed", cause);
    return new Call.Failure(cause.toString());
  }
}
