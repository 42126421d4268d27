package org.tokenway.check;

import static java.util.Objects.requireNonNullElse;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.FlowElement;
import org.tokenway.model.FlowNode;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.activity.Activity;
import org.tokenway.model.activity.Loop;
import org.tokenway.model.data.DataAssociation;
import org.tokenway.model.data.DataFlow;
import org.tokenway.model.data.DataNames;
import org.tokenway.model.data.DataObject;
import org.tokenway.model.data.DataObjectReference;
import org.tokenway.model.data.DataType;

/** Checks the data objects, parameters and data associations of one process. */
final class DataCheck {
  private final BpmnModel model;
  private final DataNames names;
  private final Problems problems;
  private final Set<String> objectIds = new HashSet<>();

  DataCheck(BpmnModel model, ProcessModel process, Problems problems) {
    this.model = model;
    this.names = new DataNames(process);
    this.problems = problems;
    process.allElements().stream()
        .filter(DataObject.class::isInstance)
        .forEach(object -> objectIds.add(object.id()));
  }

  void check(FlowElement element) {
    if (element instanceof DataObject object) {
      checkValue(object);
    } else if (element instanceof DataObjectReference reference) {
      String ref = reference.dataObjectRef();
      if (ref != null && !objectIds.contains(ref)) {
        problems.dangling(reference, "dataObjectRef", ref, "a data object of this process");
      }
    } else if (element instanceof FlowNode node) {
      DataFlow data = node.node().data();
      if (Stream.concat(data.inputParameters().stream(), data.outputParameters().stream())
          .anyMatch(parameter -> parameter.name().isEmpty())) {
        problems.missing(node, "An input or output parameter has no name.", "Give it one.");
      }
      data.inputAssociations().forEach(association -> checkAssociation(node, association));
      data.outputAssociations().forEach(association -> checkAssociation(node, association));
    }
  }

  private void checkValue(DataObject object) {
    String value = object.value();
    if (value == null) {
      return;
    }
    DataType type = model.typeOf(object);
    if (type == DataType.ANY && object.itemSubjectRef() != null) {
      problems.invalid(
          object,
          "No initial value can be made for the type '%s'.".formatted(object.itemSubjectRef()),
          "Use xsd:string, boolean, int, long, double, decimal, date or dateTime.");
      return;
    }
    try {
      type.parse(value);
    } catch (IllegalArgumentException e) {
      problems.invalid(
          object,
          "The initial value '%s' is not of the type %s."
              .formatted(value, type.name().toLowerCase(Locale.ROOT)),
          "Correct the value or the type.");
    }
  }

  private void checkAssociation(FlowNode node, DataAssociation association) {
    if (names.copies(association).isEmpty()) {
      return;
    }
    if (!association.assignments().isEmpty()) {
      if (association.assignments().stream()
          .anyMatch(copy -> copy.from().isEmpty() || copy.to().isEmpty())) {
        problems.missing(node, "An assignment needs both <from> and <to>.", "Add the missing one.");
      }
      return;
    }
    checkRef(node, "targetRef", requireNonNullElse(association.targetRef(), ""));
    if (association.transformation() == null) {
      association.sourceRefs().forEach(ref -> checkRef(node, "sourceRef", ref));
      if (association.sourceRefs().size() > 1) {
        problems.missing(
            node,
            "A data association has several sources.",
            "Add a transformation that combines them.");
      }
    }
  }

  private void checkRef(FlowNode node, String attribute, String ref) {
    boolean loopItem =
        node instanceof Activity activity
            && activity.activity().loop() instanceof Loop.MultiInstance loop
            && (ref.equals(loop.elementVariable()) || ref.equals(loop.outputElement()));
    if (!loopItem && !names.isData(ref)) {
      problems.dangling(
          node,
          attribute + " of a data association",
          ref,
          "a data object, property, input or output, nor the name of an item of the loop");
    }
  }
}
