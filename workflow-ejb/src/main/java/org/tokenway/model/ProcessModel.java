package org.tokenway.model;

import java.util.List;
import org.tokenway.model.data.DataItem;

/**
 * A process. Its id is the key of its definitions.
 *
 * @param executable true unless the file says {@code isExecutable="false"}
 * @param dataItems its properties, inputs and outputs
 */
public record ProcessModel(
    Header header,
    boolean executable,
    List<String> candidateStarterUsers,
    List<String> candidateStarterGroups,
    List<Listener> executionListeners,
    List<DataItem> dataItems,
    List<FlowElement> elements)
    implements RootElement, FlowContainer {

  public ProcessModel {
    candidateStarterUsers = List.copyOf(candidateStarterUsers);
    candidateStarterGroups = List.copyOf(candidateStarterGroups);
    executionListeners = List.copyOf(executionListeners);
    dataItems = DataItem.inSchemaOrder(dataItems);
    elements = FlowContainer.inSchemaOrder(elements);
  }

  public static ProcessModel of(String id, FlowElement... elements) {
    return new ProcessModel(
        Header.of(id), true, List.of(), List.of(), List.of(), List.of(), List.of(elements));
  }

  public ProcessModel withElements(List<FlowElement> elements) {
    return new ProcessModel(
        header,
        executable,
        candidateStarterUsers,
        candidateStarterGroups,
        executionListeners,
        dataItems,
        elements);
  }

  @Override
  public String elementName() {
    return "process";
  }
}
