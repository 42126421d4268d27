package org.tokenway.model.data;

import java.util.List;

/** The data that goes into a node and comes out of it. */
public record DataFlow(
    List<Parameter> inputParameters,
    List<Parameter> outputParameters,
    List<DataItem> items,
    List<DataAssociation> inputAssociations,
    List<DataAssociation> outputAssociations) {

  public static final DataFlow NONE =
      new DataFlow(List.of(), List.of(), List.of(), List.of(), List.of());

  public DataFlow {
    inputParameters = List.copyOf(inputParameters);
    outputParameters = List.copyOf(outputParameters);
    items = DataItem.inSchemaOrder(items);
    inputAssociations = List.copyOf(inputAssociations);
    outputAssociations = List.copyOf(outputAssociations);
  }
}
