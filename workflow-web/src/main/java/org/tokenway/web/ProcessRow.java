package org.tokenway.web;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ProcessDefinition;

/** One version of a process, as a table shows it. */
public record ProcessRow(
    String id,
    String name,
    String key,
    int version,
    @Nullable String description,
    String file,
    String status)
    implements Serializable {
  static ProcessRow of(ProcessDefinition definition) {
    return new ProcessRow(
        definition.getId(),
        ProcessNames.of(definition),
        definition.getKey(),
        definition.getVersion(),
        definition.getDescription(),
        definition.getResourceName(),
        status(definition));
  }

  /** Returns the key of the text and style that show whether it can be started. */
  private static String status(ProcessDefinition definition) {
    if (!definition.isExecutable()) {
      return "notExecutable";
    }
    return definition.isSuspended() ? "suspended" : "startable";
  }
}
