package org.tokenway.benchmark.driver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tokenway.benchmark.report.Report;
import org.tokenway.benchmark.worker.Call;
import org.tokenway.benchmark.worker.Wire;
import org.tokenway.benchmark.workload.Workload;

/** What the phases share. PostgreSQL and the workers start when a phase first needs them. */
public final class Bench implements AutoCloseable {
  private static final int FIRST_TASKS = 800;

  private final Settings settings;
  private final Report report;
  private final long start = System.nanoTime();
  private final Path scratch;
  private final Wire wire;
  private final Map<Contender, WorkerProcess> workers = new EnumMap<>(Contender.class);
  private final List<Entrant> onPostgres = new ArrayList<>();
  private final Thread onInterrupt = new Thread(this::clearAway);
  private volatile @Nullable Postgres postgres;

  Bench(Settings settings, Report report) throws IOException {
    this.settings = settings;
    this.report = report;
    scratch = Files.createTempDirectory("tokenway-benchmark");
    wire = new Wire(scratch.resolve("wire"));
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    report.describe(
        "Java %s, %d cores"
            .formatted(Runtime.version(), Runtime.getRuntime().availableProcessors()));
  }

  public Settings settings() {
    return settings;
  }

  public Report report() {
    return report;
  }

  /** Returns the wire through which all workers reach PostgreSQL. */
  public Wire wire() {
    return wire;
  }

  public Postgres postgres() throws IOException {
    Postgres running = postgres;
    if (running == null) {
      running = new Postgres(settings.text("postgresBin").map(Path::of), settings.output());
      postgres = running;
      running.start();
      report.describe(running.version());
    }
    return running;
  }

  /** Returns the contenders, warm, each on its own database with the inbox's tasks open. */
  public List<Entrant> onPostgres() throws IOException {
    if (onPostgres.isEmpty()) {
      for (Contender contender : settings.contenders()) {
        onPostgres.add(enterOnPostgres(contender, contender.id()));
      }
      fillInboxes(onPostgres);
      warmUp(onPostgres, settings.workloads(Workload.W4, Workload.W3, Workload.W2, Workload.W1), 2);
    }
    return onPostgres;
  }

  public Entrant enterOnPostgres(Contender contender, String database) throws IOException {
    String url =
        postgres().createDatabase(database) + "&reWriteBatchedInserts=true" + wire.urlOptions();
    return enter(contender, database, url + settings.text("urlOptions").orElse(""));
  }

  public Entrant enter(Contender contender, String database, String jdbcUrl) throws IOException {
    WorkerProcess worker = workers.get(contender);
    if (worker == null) {
      worker = new WorkerProcess(contender, settings, scratch);
      workers.put(contender, worker);
    }
    return new Entrant(contender, database, worker.session(new Call.Database(database, jdbcUrl)));
  }

  public void fillInboxes(List<Entrant> entrants) throws IOException {
    progress("Opening " + settings.openTasks() + " tasks on each database");
    // In two steps, or the plans that were made for empty tables would stay in use.
    for (int tasks : List.of(Math.min(FIRST_TASKS, settings.openTasks()), settings.openTasks())) {
      Entrant.together(entrants, entrant -> entrant.session().fillInbox(tasks));
      vacuum(entrants);
    }
  }

  public void warmUp(List<Entrant> entrants, List<Workload> workloads, int clients) {
    progress("Warming up");
    Entrant.together(
        entrants,
        entrant -> {
          for (int pass = 0; pass < 2; pass++) {
            for (Workload workload : workloads) {
              entrant
                  .session()
                  .burst(workload, clients, Math.max(1, settings.warmUp(workload) / 2));
            }
          }
        });
    awaitCompilers();
  }

  /** Waits, for at most 30 seconds, until the workers' compilers have worked off their queues. */
  public void awaitCompilers() {
    long before = -1000;
    for (int look = 0; look < 100; look++) {
      long now = workers.values().stream().mapToLong(WorkerProcess::cpuMillis).sum();
      if (now - before < 40) {
        return;
      }
      before = now;
      Pause.of(Duration.ofMillis(300));
    }
  }

  public void vacuum(List<Entrant> entrants) throws IOException {
    Postgres server = postgres();
    Entrant.together(entrants, entrant -> server.vacuum(entrant.database()));
  }

  public void progress(String text) {
    System.err.printf("[%3d s] %s%n", (System.nanoTime() - start) / 1_000_000_000, text);
  }

  void verify() {
    Entrant.together(onPostgres, entrant -> entrant.session().verify(0));
  }

  @Override
  public void close() throws IOException {
    try {
      for (WorkerProcess worker : workers.values()) {
        worker.close();
      }
    } finally {
      clearAway();
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    }
  }

  private void clearAway() {
    Optional.ofNullable(postgres).ifPresent(Postgres::close);
    Directories.remove(scratch);
  }
}
