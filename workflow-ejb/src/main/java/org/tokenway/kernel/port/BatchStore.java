package org.tokenway.kernel.port;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Batch;
import org.tokenway.api.BatchFailure;

/** Keeps batches and their items, which are numbered from 1. Each change is written at once. */
public interface BatchStore {
  /** What a batch is to do. Each component is a property of {@link Batch}. */
  record Order(
      Batch.Type type,
      @Nullable String definitionId,
      @Nullable String targetId,
      Map<String, String> mappings,
      @Nullable String reason) {}

  Batch add(String id, Order order, @Nullable String userId, long time, long total);

  Optional<Batch> lock(String batchId);

  /** Counts the incidents or instances that there are for an order. */
  long countAll(Order order);

  /** Makes those the items of a batch, and returns their number. */
  long listAll(Batch batch);

  /** Adds items behind the one with the given number. */
  void append(String batchId, long last, List<String> itemIds);

  /** Returns the ids of the items with the numbers from first to last. */
  List<String> items(String batchId, long first, long last);

  void fail(String batchId, long item, String message);

  /** Adds to the counts. */
  void count(String batchId, long total, long succeeded, long failed);

  /** Ends a batch, and drops its items but for those that failed. */
  void end(String batchId, Batch.State state, long time);

  List<BatchFailure> failures(String batchId, int first, int most);
}
