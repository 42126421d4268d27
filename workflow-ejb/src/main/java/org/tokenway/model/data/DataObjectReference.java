package org.tokenway.model.data;

import org.jspecify.annotations.Nullable;
import org.tokenway.model.FlowElement;
import org.tokenway.model.Header;

/** An appearance of a data object in a diagram, which associations may name in its place. */
public record DataObjectReference(Header header, @Nullable String dataObjectRef)
    implements FlowElement {

  @Override
  public String elementName() {
    return "dataObjectReference";
  }
}
