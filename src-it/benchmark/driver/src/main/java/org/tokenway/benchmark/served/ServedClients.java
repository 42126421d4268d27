package org.tokenway.benchmark.served;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.tokenway.benchmark.workload.Turn;
import org.tokenway.benchmark.workload.Workload;

/** Clients in the server. Each is one request of a user, which lasts for a whole turn. */
final class ServedClients {
  private final Visitor user;
  private final Map<Workload, List<Stint>> done = new EnumMap<>(Workload.class);

  /** What one client did, between two times on the server's clock. */
  private record Stint(long start, long end, long cpuNanos, int instances, String lastId) {
    static Stint of(String answer) {
      String[] parts = answer.split(" ", 5);
      return new Stint(
          Long.parseLong(parts[0]),
          Long.parseLong(parts[1]),
          Long.parseLong(parts[2]),
          Integer.parseInt(parts[3]),
          parts[4]);
    }
  }

  ServedClients(Visitor user) {
    this.user = user;
  }

  Turn turn(Workload workload, int clients, Duration time) {
    Map<String, ?> parameters = Map.of("workload", workload.name(), "millis", time.toMillis());
    List<CompletableFuture<String>> requests =
        Stream.generate(
                () ->
                    CompletableFuture.supplyAsync(
                        () -> user.call("turn", parameters), call -> new Thread(call).start()))
            .limit(clients)
            .toList();
    List<Stint> stints = requests.stream().map(CompletableFuture::join).map(Stint::of).toList();
    done.computeIfAbsent(workload, first -> new ArrayList<>()).addAll(stints);
    long start = stints.stream().mapToLong(Stint::start).min().orElseThrow();
    long end = stints.stream().mapToLong(Stint::end).max().orElseThrow();
    return new Turn(
        instances(stints), end - start, stints.stream().mapToLong(Stint::cpuNanos).sum(), 0);
  }

  /** Checks the instances of all turns, as the standalone phases do. */
  void verify(Visitor administrator) {
    done.forEach(
        (workload, stints) ->
            administrator.call(
                "verify",
                Map.of(
                    "workload",
                    workload.name(),
                    "started",
                    instances(stints),
                    "id",
                    stints.get(stints.size() - 1).lastId())));
  }

  private static int instances(List<Stint> stints) {
    return stints.stream().mapToInt(Stint::instances).sum();
  }
}
