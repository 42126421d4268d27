package org.tokenway.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A path from one node to another of the same process or sub-process. */
public record SequenceFlow(
    Header header,
    String sourceRef,
    String targetRef,
    @Nullable String condition,
    @Nullable String skipExpression,
    List<Listener> executionListeners)
    implements FlowElement {

  public SequenceFlow {
    executionListeners = List.copyOf(executionListeners);
  }

  public static SequenceFlow of(String id, String sourceRef, String targetRef) {
    return new SequenceFlow(Header.of(id), sourceRef, targetRef, null, null, List.of());
  }

  public SequenceFlow when(String condition) {
    return new SequenceFlow(
        header, sourceRef, targetRef, condition, skipExpression, executionListeners);
  }

  /** Returns the id, which is made from the two ends if the flow has none. */
  @Override
  public String id() {
    return header.id().isEmpty() ? sourceRef + "->" + targetRef : header.id();
  }

  @Override
  public String elementName() {
    return "sequenceFlow";
  }
}
