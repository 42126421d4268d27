package org.tokenway.model.event;

import java.util.List;

/**
 * The definitions of one event.
 *
 * @param refs the ids of definitions that stand directly in the document
 * @param parallelMultiple whether a catching event waits for all of them instead of any
 */
public record EventDefinitions(
    List<EventDefinition> inline, List<String> refs, boolean parallelMultiple) {

  public EventDefinitions {
    inline = List.copyOf(inline);
    refs = List.copyOf(refs);
  }

  public boolean isEmpty() {
    return inline.isEmpty() && refs.isEmpty();
  }

  public static EventDefinitions of(EventDefinition... definitions) {
    return new EventDefinitions(List.of(definitions), List.of(), false);
  }
}
