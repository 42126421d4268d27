package org.tokenway.benchmark.worker;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.SQLException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tokenway.benchmark.engine.Engine;
import org.tokenway.benchmark.engine.EngineFactory;
import org.tokenway.benchmark.wide.Item;
import org.tokenway.benchmark.wide.Scenario;
import org.tokenway.benchmark.wide.Stage;
import org.tokenway.benchmark.wide.Stopwatch;
import org.tokenway.benchmark.workload.Clients;
import org.tokenway.benchmark.workload.Contention;
import org.tokenway.benchmark.workload.Inbox;
import org.tokenway.benchmark.workload.Models;
import org.tokenway.benchmark.workload.MultiInstance;
import org.tokenway.benchmark.workload.Throughput;
import org.tokenway.benchmark.workload.Turn;
import org.tokenway.benchmark.workload.Workload;

/** A session in the worker's JVM. Every engine gets the same pool. */
final class LocalSession implements Session {
  private static final int CONNECTIONS = 10;

  private final Clients clients;
  private final HikariDataSource pool;
  private final Map<Workload, Throughput> throughputs = new EnumMap<>(Workload.class);
  private final Engine engine;
  private final Inbox inbox;
  private int scenarios;
  private @Nullable Scenario prepared;

  LocalSession(EngineFactory factory, Call.Database database, Clients clients) throws SQLException {
    this.clients = clients;
    HikariConfig config = new HikariConfig();
    config.setJdbcUrl(database.jdbcUrl());
    config.setMaximumPoolSize(CONNECTIONS);
    config.setMinimumIdle(CONNECTIONS);
    pool = new HikariDataSource(config);
    engine = factory.open(database.name(), pool);
    inbox = new Inbox(engine);
    for (int model = 1; model <= 7; model++) {
      Models.deploy(engine, "w" + model);
    }
  }

  @Override
  public Turn turn(Workload workload, int clientCount, Duration time, int enough) {
    return throughputs
        .computeIfAbsent(workload, first -> new Throughput(workload, engine, clients))
        .turn(clientCount, time, enough);
  }

  @Override
  public void workAs(String userId) {
    clients.runOnEach(engine.enrol(userId));
  }

  @Override
  public void fillInbox(int tasks) {
    inbox.fill(tasks);
  }

  @Override
  public Inbox.Look lookAtInbox(int round) {
    return inbox.look(round);
  }

  @Override
  public MultiInstance multiInstance(int tasks) {
    return MultiInstance.measure(engine, tasks);
  }

  @Override
  public Contention contention(int pairs) {
    return Contention.measure(engine, clients, pairs);
  }

  @Override
  public void prepare(Item item, int size) {
    prepared = item.on(new Stage(engine, clients, "wide" + scenarios++, size));
    prepared.prepare();
  }

  @Override
  public List<Stopwatch.Lap> measure(Duration cap) {
    Stopwatch watch = new Stopwatch(cap);
    requireNonNull(prepared).measure(watch);
    return watch.laps();
  }

  @Override
  public void verify(int copies) {
    throughputs.forEach((workload, turns) -> turns.verify(workload == Workload.W1 ? copies : 0));
  }

  @Override
  public void close() {
    engine.close();
    pool.close();
  }
}
