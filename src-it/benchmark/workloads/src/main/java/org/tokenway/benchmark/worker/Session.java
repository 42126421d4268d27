package org.tokenway.benchmark.worker;

import java.time.Duration;
import java.util.List;
import org.tokenway.benchmark.wide.Item;
import org.tokenway.benchmark.wide.Stopwatch;
import org.tokenway.benchmark.workload.Contention;
import org.tokenway.benchmark.workload.Inbox;
import org.tokenway.benchmark.workload.MultiInstance;
import org.tokenway.benchmark.workload.Turn;
import org.tokenway.benchmark.workload.Workload;

/** What the driver can ask of one engine on one database. The worker's JVM does the timing. */
public interface Session {
  /** Runs instances until the time is up or there are enough. */
  Turn turn(Workload workload, int clients, Duration time, int enough);

  /** Runs so many instances, however long that takes. */
  default Turn burst(Workload workload, int clients, int instances) {
    return turn(workload, clients, Duration.ofHours(1), instances);
  }

  /** Makes the clients an ordinary user from now on. */
  void workAs(String userId);

  void fillInbox(int tasks);

  Inbox.Look lookAtInbox(int round);

  MultiInstance multiInstance(int tasks);

  Contention contention(int pairs);

  /** Sets a scenario up, for {@link #measure}. */
  void prepare(Item item, int size);

  List<Stopwatch.Lap> measure(Duration cap);

  /** Checks the instances of all turns, given how many copies of W1's were made in SQL. */
  void verify(int copies);

  void close();
}
