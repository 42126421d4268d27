package org.tokenway.converter.binding;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.namespace.QName;
import org.tokenway.model.xml.Markup;
import org.tokenway.model.xml.Namespaces;

/** The order in which the schema wants the children of a BPMN element. */
final class SchemaOrder {
  /** Stands for flow elements, event definitions, root elements and all else that is not named. */
  private static final String OTHERS = "*";

  /** Names that are joined by a bar may mix. */
  private static final Map<String, Integer> IN_PROCESS =
      ranks(
          """
          documentation extensionElements supportedInterfaceRef ioSpecification ioBinding auditing
          monitoring property laneSet * association|group|textAnnotation
          resourceRole|performer|humanPerformer|potentialOwner correlationSubscription supports""");

  private static final Map<String, Integer> ELSEWHERE =
      ranks(
          """
          documentation extensionElements import extension auditing monitoring categoryValueRef
          incoming outgoing ioSpecification property dataInput dataOutput dataInputAssociation
          dataOutputAssociation inputSet outputSet resourceRole|performer|humanPerformer|potentialOwner
          standardLoopCharacteristics multiInstanceLoopCharacteristics laneSet sourceRef targetRef
          transformation loopCardinality loopDataInputRef loopDataOutputRef inputDataItem
          outputDataItem from * association|group|textAnnotation eventDefinitionRef
          completionCondition BPMNDiagram relationship""");

  private SchemaOrder() {}

  static void sort(QName parent, List<Markup> children) {
    String name = parent.getLocalPart();
    if (parent.getNamespaceURI().equals(Namespaces.BPMN) && !name.equals("extensionElements")) {
      Map<String, Integer> ranks = name.equals("process") ? IN_PROCESS : ELSEWHERE;
      int others = requireNonNull(ranks.get(OTHERS));
      children.sort(
          Comparator.comparingInt(
              child -> ranks.getOrDefault(child.name().getLocalPart(), others)));
    }
  }

  private static Map<String, Integer> ranks(String order) {
    Map<String, Integer> ranks = new HashMap<>();
    for (String equals : order.split("\\s+", -1)) {
      int rank = ranks.size();
      for (String name : equals.split("\\|", -1)) {
        ranks.put(name, rank);
      }
    }
    return Map.copyOf(ranks);
  }
}
