package org.tokenway.api;

import java.util.Map;

/** Looks after the engine itself. For administrators. */
public interface ManagementService {
  /** Returns the number of rows in each of the engine's tables. */
  Map<String, Long> getTableCount();
}
