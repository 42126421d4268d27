package org.tokenway.bpmn;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.tokenway.api.BpmnError;

/** The application's code in scenarios. */
@SuppressWarnings("DoNotCallSuggester") // Models call it, to have it throw.
public final class Probe {
  final List<Object> notes = new CopyOnWriteArrayList<>();

  public void note(Object what) {
    notes.add(what);
  }

  public void raise(String code) {
    throw new BpmnError(code, "Raised " + code);
  }

  public void fail(String message) {
    throw new IllegalStateException(message);
  }
}
