package org.tokenway.converter;

import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.converter.xml.XmlSchema;
import org.tokenway.model.xml.Markup;

/** The OMG's schema for BPMN 2.0, compiled when it is first needed. */
final class BpmnSchema {
  /** The schema in the engine's own jar, which every converter can share. */
  static final BpmnSchema BUNDLED = new BpmnSchema(BpmnSchema.class.getClassLoader());

  private static final Pattern NOT_A_NAME =
      Pattern.compile("'([^']*+)' is not a valid value for '(?:NCName|QName)'");
  private static final Pattern NAME_IN_ANY_SCRIPT =
      Pattern.compile("(?:[\\w.-]++:)?(?![\\d.-])[\\w.\\-\\P{ASCII}]++");
  private static final String FOLDER = "org/tokenway/converter/schema/";

  private final ClassLoader classLoader;
  private @Nullable XmlSchema compiled;

  BpmnSchema(ClassLoader classLoader) {
    this.classLoader = classLoader;
  }

  List<ModelProblem> validate(String resourceName, Markup root, UnaryOperator<Markup> standIn) {
    return compiled()
        .validate(
            resourceName,
            root,
            standIn,
            (element, violation) -> isVendorUsage(element, violation) || isHarmless(violation));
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

  /**
   * The JDK's validator knows only the letters of Unicode 2.0. Designers forget to declare the
   * prefix of a type, which is never looked at.
   */
  private static boolean isHarmless(String violation) {
    Matcher name = NOT_A_NAME.matcher(violation);
    return (name.find() && NAME_IN_ANY_SCRIPT.matcher(name.group(1)).matches())
        || violation.contains("as a QName: the prefix")
        || violation.matches("cvc-elt\\.4\\.2: Cannot resolve '(\\w+:)?tFormalExpression'.*");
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
