package org.tokenway.store.query;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.InstanceView;
import org.tokenway.kernel.port.AuditTrail;
import org.tokenway.store.row.InstanceRow;
import org.tokenway.store.row.TrailEntry;
import org.tokenway.store.row.TrailRow;
import org.tokenway.store.sql.Clause;

/** Reads a batch of instances, then their trail rows page by page, and so on. */
record SqlAuditTrail(SqlQueries queries) implements AuditTrail {
  private static final int AT_ONCE = 200;

  /** A row has the time at which its command began, and no command lasts as long as this. */
  private static final Duration LONGEST_COMMAND = Duration.ofDays(1);

  @Override
  public void read(ExecutionId instance, Reader reader) {
    new Reading(queries, Instant.MIN, Instant.MAX, reader)
        .readAll(queries.run(this, search -> Families.of(search, instance)));
  }

  @Override
  public void read(@Nullable String processKey, Instant from, Instant until, Reader reader) {
    Clause process =
        processKey == null
            ? Clause.of("true")
            : Clause.of(
                "(e.node_id = ? or (e.seq > 0 and (select r.node_id from tw_instance r"
                    + " where r.root_id = e.root_id and r.seq = 0) = ?))",
                processKey,
                processKey);
    Clause running =
        Clause.of(
            "e.start_time <= ? and (e.end_time is null or e.end_time >= ?)",
            Clause.millis(until),
            Clause.millis(from));
    new Reading(queries, from, until, reader).readAll(Clause.all(List.of(running, process)));
  }

  private record Reading(SqlQueries queries, Instant from, Instant until, Reader reader) {
    void readAll(Clause instances) {
      ExecutionId last = ExecutionId.NONE;
      List<InstanceView> batch;
      do {
        Clause select =
            Clause.format(
                "select e.* from tw_instance e where {} and {} order by e.root_id, e.seq limit "
                    + AT_ONCE,
                instances,
                Clause.of(
                    "e.root_id >= ? and (e.root_id > ? or e.seq > ?)",
                    last.root(),
                    last.root(),
                    last.number()));
        batch = rows(InstanceRow.class, select).stream().map(InstanceRow::toView).toList();
        if (!batch.isEmpty()) {
          read(batch);
          last = batch.get(batch.size() - 1).id();
        }
      } while (batch.size() == AT_ONCE);
    }

    private void read(List<InstanceView> batch) {
      var page = new ArrayDeque<>(trailAfter(batch, 0));
      boolean more = page.size() == AT_ONCE;
      for (int index = 0; index < batch.size(); index++) {
        InstanceView instance = batch.get(index);
        if (includes(instance.getStartTime())) {
          reader.started(instance);
        }
        while (!page.isEmpty() && page.element().instanceId().equals(instance.id())) {
          TrailRow row = page.remove();
          read(instance, row);
          if (page.isEmpty() && more) {
            page.addAll(trailAfter(batch.subList(index, batch.size()), row.id().number()));
            more = page.size() == AT_ONCE;
          }
        }
        if (instance.isEnded() && includes(requireNonNull(instance.getEndTime()))) {
          reader.ended(instance);
        }
      }
    }

    /** Loads the next rows of some instances, leaving out the first one's up to a number. */
    private List<TrailRow> trailAfter(List<InstanceView> instances, long number) {
      List<String> roots = instances.stream().map(each -> each.id().root()).distinct().toList();
      ExecutionId first = instances.get(0).id();
      long slack = LONGEST_COMMAND.toMillis();
      return rows(
          TrailRow.class,
          Clause.format(
              "select e.* from tw_trail e where {} and {} and {} order by e.root_id, e.instance_seq, e.seq limit "
                  + AT_ONCE,
              Clause.in("e.root_id", roots),
              Clause.in(
                  "concat(e.root_id, '-', e.instance_seq)",
                  instances.stream()
                      .map(each -> each.id().root() + '-' + each.id().number())
                      .toList()),
              Clause.of(
                  "(e.root_id <> ? or e.instance_seq <> ? or e.seq > ?) and e.start_time + ? >= ? and e.start_time - ? < ?",
                  first.root(),
                  first.number(),
                  number,
                  slack,
                  Clause.millis(from),
                  slack,
                  Clause.millis(until))));
    }

    private void read(InstanceView instance, TrailRow row) {
      for (TrailEntry entry : row.entries()) {
        // The variables that an instance starts with are set a moment before it does.
        if (entry instanceof TrailEntry.Detail detail
            && includes(Instant.ofEpochMilli(Math.max(detail.time(), instance.start())))) {
          reader.line(
              instance,
              new HistoricDetails.Line(0, instance.id(), row.userId(), detail, queries.codec()));
        }
      }
    }

    private boolean includes(Instant time) {
      return !time.isBefore(from) && time.isBefore(until);
    }

    private <R> List<R> rows(Class<R> entity, Clause select) {
      return queries.run(
          this,
          search -> {
            List<R> rows = search.sql().rows(entity, select);
            return rows;
          });
    }
  }
}
