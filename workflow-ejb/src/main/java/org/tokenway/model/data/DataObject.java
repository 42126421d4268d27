package org.tokenway.model.data;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.FlowElement;
import org.tokenway.model.Header;

/**
 * A variable of a process or sub-process. {@link BpmnModel#typeOf} gives its type.
 *
 * @param value the initial value as text, which {@link DataType#parse} converts
 */
public record DataObject(Header header, @Nullable String itemSubjectRef, @Nullable String value)
    implements FlowElement {

  /** Returns the name of the variable: the object's name, or else its id. */
  public String variable() {
    return requireNonNullElse(name(), id()).strip();
  }

  @Override
  public String elementName() {
    return "dataObject";
  }
}
