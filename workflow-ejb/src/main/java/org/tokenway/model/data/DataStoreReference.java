package org.tokenway.model.data;

import org.tokenway.model.FlowElement;
import org.tokenway.model.Header;

/** A data store in a diagram. The engine moves no data to or from it. */
public record DataStoreReference(Header header) implements FlowElement {
  @Override
  public String elementName() {
    return "dataStoreReference";
  }
}
