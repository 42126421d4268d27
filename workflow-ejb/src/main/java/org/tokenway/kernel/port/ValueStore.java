package org.tokenway.kernel.port;

import org.tokenway.kernel.ExecutionId;

/** Keeps the values that are too large to be packed with their scope. */
public interface ValueStore {
  byte[] get(ExecutionId id);

  void put(ExecutionId id, byte[] encoded, boolean isNew);

  void remove(ExecutionId id);
}
