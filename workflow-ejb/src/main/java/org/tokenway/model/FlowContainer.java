package org.tokenway.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A process or a sub-process. */
public interface FlowContainer extends BaseElement {
  /** Returns the elements directly inside, in the order of the file, with associations last. */
  List<FlowElement> elements();

  /** Returns the elements of one type that are directly inside. */
  default <T> List<T> elements(Class<T> type) {
    return elements().stream().filter(type::isInstance).map(type::cast).toList();
  }

  /** Returns the elements at every depth, each sub-process before its content. */
  default List<FlowElement> allElements() {
    List<FlowElement> all = new ArrayList<>();
    collect(this, all);
    return all;
  }

  /** Returns elements in the order that XML can hold: as given, but with associations last. */
  static List<FlowElement> inSchemaOrder(List<FlowElement> elements) {
    return elements.stream().sorted(Comparator.comparing(Association.class::isInstance)).toList();
  }

  private static void collect(FlowContainer container, List<FlowElement> all) {
    for (FlowElement element : container.elements()) {
      all.add(element);
      if (element instanceof FlowContainer inner) {
        collect(inner, all);
      }
    }
  }
}
