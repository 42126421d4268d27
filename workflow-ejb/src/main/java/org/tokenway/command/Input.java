package org.tokenway.command;

import java.util.LinkedHashMap;
import java.util.Map;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.port.NoteStore;

/**
 * What a user hands in with a start or a task, checked already.
 *
 * @param variables the values, by the names of their variables
 * @param files the files, by the names of the variables that are to hold their ids
 */
public record Input(Map<String, ?> variables, Map<String, Upload> files) {

  /**
   * A file that has been read.
   *
   * @param label its name and type
   * @param content its bytes
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
  public record Upload(NoteStore.Label label, byte[] content) {}

  /** Attaches the files, and returns their ids by the names of their variables. */
  Map<String, String> attachTo(Execution subject) {
    var ids = new LinkedHashMap<String, String>();
    files.forEach((name, file) -> ids.put(name, Notes.attach(subject, file).getId()));
    return ids;
  }
}
