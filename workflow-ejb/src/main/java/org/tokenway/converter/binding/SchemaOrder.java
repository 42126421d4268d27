package org.tokenway.converter.binding;

import java.util.Comparator;
import java.util.List;
import javax.xml.namespace.QName;
import org.tokenway.model.xml.Markup;
import org.tokenway.model.xml.Namespaces;

/** The order in which the schema wants the children of a BPMN element. */
final class SchemaOrder {
  /** Stands for flow elements, event definitions, root elements and all else that is not named. */
  private static final String OTHERS = "*";

  private static final List<String> IN_PROCESS =
      words(
          """
          documentation extensionElements supportedInterfaceRef ioSpecification ioBinding auditing
          monitoring property laneSet * association group textAnnotation resourceRole performer
          humanPerformer potentialOwner correlationSubscription supports""");
  private static final List<String> ELSEWHERE =
      words(
          """
          documentation extensionElements import extension auditing monitoring categoryValueRef
          incoming outgoing ioSpecification property dataInput dataOutput dataInputAssociation
          dataOutputAssociation inputSet outputSet resourceRole performer humanPerformer
          potentialOwner standardLoopCharacteristics multiInstanceLoopCharacteristics laneSet
          sourceRef targetRef transformation loopCardinality loopDataInputRef loopDataOutputRef
          inputDataItem outputDataItem from * association group textAnnotation eventDefinitionRef
          completionCondition BPMNDiagram relationship""");

  private SchemaOrder() {}

  static void sort(QName parent, List<Markup> children) {
    String name = parent.getLocalPart();
    if (parent.getNamespaceURI().equals(Namespaces.BPMN) && !name.equals("extensionElements")) {
      List<String> order = name.equals("process") ? IN_PROCESS : ELSEWHERE;
      children.sort(Comparator.comparingInt(child -> rank(order, child.name().getLocalPart())));
    }
  }

  private static int rank(List<String> order, String name) {
    int rank = order.indexOf(name);
    return rank < 0 ? order.indexOf(OTHERS) : rank;
  }

  private static List<String> words(String text) {
    return List.of(text.split("\\s+"));
  }
}
