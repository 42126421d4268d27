package org.tokenway.converter;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.converter.xml.XmlSchema;
import org.tokenway.model.xml.Markup;

/** The OMG's schema for BPMN 2.0, compiled when it is first needed. */
final class BpmnSchema {
  /** The schema in the engine's own jar, which every converter can share. */
  static final BpmnSchema BUNDLED = new BpmnSchema(BpmnSchema.class.getClassLoader());

  private static final String FOLDER = "org/tokenway/converter/schema/";

  private final ClassLoader classLoader;
  private @Nullable XmlSchema compiled;

  BpmnSchema(ClassLoader classLoader) {
    this.classLoader = classLoader;
  }

  List<ModelProblem> validate(String resourceName, Markup root) {
    return compiled().validate(resourceName, root, BpmnSchema::isVendorUsage);
  }

  private synchronized XmlSchema compiled() {
    if (compiled == null) {
      compiled = new XmlSchema("BPMN20.xsd", this::load);
    }
    return compiled;
  }

  private byte[] load(String file) {
    String resource = FOLDER + file;
    ClassLoader holder =
        classLoader.getResource(resource) == null ? BpmnSchema.class.getClassLoader() : classLoader;
    try {
      return new ResourceStreamSource(resource, holder).read(Integer.MAX_VALUE);
    } catch (IOException e) {
      throw new ProcessEngineException("Cannot read " + resource + ": " + e.getMessage(), e);
    }
  }

  /** Activiti's models have an expression or an error code where the schema wants a name. */
  private static boolean isVendorUsage(Markup element, String violation) {
    return switch (element.name().getLocalPart()) {
      case "loopDataInputRef" -> violation.startsWith("cvc-type.3.1.3");
      case "errorEventDefinition" -> violation.contains("attribute 'errorRef'");
      default -> false;
    };
  }
}
