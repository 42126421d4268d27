package org.tokenway.model.data;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tokenway.model.FlowElement;
import org.tokenway.model.FlowNode;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.data.DataAssociation.Copy;

/** Resolves the ids by which one process refers to data into the names of variables. */
public final class DataNames {
  /** What bpmn.io's editors call the target of an association that is only drawn. */
  private static final String PLACEHOLDER = "__targetRef_placeholder";

  private final Map<String, String> variables = new HashMap<>();

  private final Set<String> drawnOnly = new HashSet<>();

  public DataNames(ProcessModel process) {
    process.dataItems().forEach(this::add);
    List<FlowElement> elements = process.allElements();
    for (FlowElement element : elements) {
      if (element instanceof DataObject object) {
        variables.put(object.id(), object.variable());
      } else if (element instanceof DataStoreReference store) {
        drawnOnly.add(store.id());
      } else if (element instanceof FlowNode node) {
        node.node().data().items().forEach(this::add);
      }
    }
    for (FlowElement element : elements) {
      if (element instanceof DataObjectReference reference) {
        String object = requireNonNullElse(reference.dataObjectRef(), reference.id());
        variables.put(reference.id(), variable(object));
      }
    }
  }

  /** Says whether an id belongs to a data object, reference, store, property, input or output. */
  public boolean isData(String id) {
    return variables.containsKey(id) || drawnOnly.contains(id);
  }

  /** Returns the variable that an id stands for. Any other text is returned as it is. */
  public String variable(String ref) {
    return variables.getOrDefault(ref, ref);
  }

  /**
   * Returns what an association moves, which is nothing if it is only drawn. Each copy is from an
   * expression or a variable, which may not be set, and to a variable.
   */
  public List<Copy> copies(DataAssociation association) {
    if (!association.assignments().isEmpty()) {
      return association.assignments().stream()
          .map(copy -> new Copy(variable(copy.from()), variable(unwrap(copy.to()))))
          .toList();
    }
    String target = association.targetRef();
    if (target == null || drawnOnly.contains(target)) {
      return List.of();
    }
    String transformation = association.transformation();
    if (transformation != null) {
      return List.of(new Copy(transformation, variable(target)));
    }
    return association.sourceRefs().stream()
        .filter(source -> !drawnOnly.contains(source))
        .map(source -> new Copy(variable(source), variable(target)))
        .toList();
  }

  private void add(DataItem item) {
    variables.put(item.id(), item.variable());
    if (item.variable().equals(PLACEHOLDER)) {
      drawnOnly.add(item.id());
    }
  }

  /** Activiti's models write the target of an assignment as an expression. */
  private static String unwrap(String target) {
    return target.matches("[$#]\\{[^{}]*}")
        ? target.substring(2, target.length() - 1).strip()
        : target;
  }
}
