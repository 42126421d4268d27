package org.tokenway.kernel.port;

import java.util.Map;

/** Works on the stored data as a whole. */
public interface Housekeeping {
  Map<String, Long> rowCounts();

  /** Removes every row of a root that has ended. */
  void purge(String rootId);

  /** Removes every row of the ended roots of a definition. */
  void purgeEnded(String definitionId);
}
