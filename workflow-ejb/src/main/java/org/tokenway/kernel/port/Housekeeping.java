package org.tokenway.kernel.port;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works on the stored data as a whole. */
public interface Housekeeping {
  Map<String, Long> rowCounts();

  /** Returns those of the ids that are of root instances which have ended. */
  Set<String> endedAmong(List<String> ids);

  /** Removes every row of roots that have ended. */
  void purge(List<String> rootIds);

  /** Removes every row of the ended roots of a definition. */
  void purgeEnded(String definitionId);
}
