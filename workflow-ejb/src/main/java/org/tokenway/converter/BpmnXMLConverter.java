package org.tokenway.converter;

import static java.util.Objects.requireNonNullElseGet;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.namespace.QName;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.converter.binding.ConverterMap;
import org.tokenway.converter.binding.ElementConverter;
import org.tokenway.converter.element.StandardConverters;
import org.tokenway.converter.xml.XmlParser;
import org.tokenway.converter.xml.XmlWriter;
import org.tokenway.model.BaseElement;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.FlowElement;
import org.tokenway.model.xml.Markup;
import org.tokenway.model.xml.Namespaces;

/**
 * Reads, validates and writes BPMN 2.0 documents. Once it is set up, any number of threads may use
 * a converter. No document makes it fetch anything.
 *
 * <p>Reading judges only whether a document is XML and BPMN at all. What it does not understand
 * stays on the model, for writing to put back and for the deployment checks to judge.
 */
public final class BpmnXMLConverter {
  private static final QName DEFINITIONS = new QName(Namespaces.BPMN, "definitions");

  private static final QName TASK = new QName(Namespaces.BPMN, "task");

  private final ConverterMap converters = new ConverterMap();
  private final Set<QName> standardNames;
  private XmlParser parser = XmlParser.DEFAULT;
  private BpmnSchema schema = BpmnSchema.BUNDLED;

  public BpmnXMLConverter() {
    StandardConverters.all().forEach(converters::add);
    standardNames = converters.names();
  }

  /** Adds a converter, which replaces any other for the same elements or the same type. */
  public BpmnXMLConverter addConverter(ElementConverter<?> converter) {
    converters.add(converter);
    return this;
  }

  /**
   * Sets where to look first for the schema's files, which are {@code BPMN20.xsd} and those that it
   * includes, in {@code org/tokenway/converter/schema/}.
   */
  public BpmnXMLConverter setClassLoader(ClassLoader classLoader) {
    schema = new BpmnSchema(classLoader);
    return this;
  }

  /** Sets the size of the largest document; 20 MB by default. */
  public BpmnXMLConverter setMaxModelBytes(int maxModelBytes) {
    parser = new XmlParser(maxModelBytes, parser.maxDepth());
    return this;
  }

  /** Sets how deep XML elements may nest; 200 by default, and at most 500. */
  public BpmnXMLConverter setMaxModelDepth(int maxModelDepth) {
    parser = new XmlParser(parser.maxBytes(), maxModelDepth);
    return this;
  }

  /**
   * Returns the share of the limit on elements and attributes that a document takes; at most 1. The
   * limit grows with the size of the largest document.
   */
  public double shareOfLimit(Markup root) {
    return (double) partsOf(root) / parser.maxParts();
  }

  /**
   * Reads a document.
   *
   * @throws InvalidModelException if it is not well-formed, or is not BPMN 2.0
   * @throws LimitExceededException if it is too large or too deep
   */
  public BpmnModel convertToBpmnModel(StreamSource source) {
    return convertToBpmnModel(source.getName(), parse(source));
  }

  /** Does the same for a document that {@link #parse} has given. */
  public BpmnModel convertToBpmnModel(String resourceName, Markup root) {
    if (partsOf(requireBpmn(resourceName, root)) > parser.maxParts()) {
      throw parser.tooManyParts(resourceName);
    }
    return (BpmnModel) converters.read(root);
  }

  /**
   * Writes a model in UTF-8. What was read from a file and not changed keeps its spelling and
   * order; only comments and indentation are lost.
   */
  public byte[] convertToXML(BpmnModel model) {
    return XmlWriter.write(BytesStreamSource.UNNAMED, converters.writeDocument(model));
  }

  /**
   * Checks a document against the OMG's schema.
   *
   * @throws InvalidModelException with every violation
   * @throws LimitExceededException if it is too large or too deep
   */
  public void validateModel(StreamSource source) {
    List<ModelProblem> problems =
        schema.validate(
            source.getName(), requireBpmn(source.getName(), parse(source)), this::standIn);
    if (!problems.isEmpty()) {
      throw new InvalidModelException(problems);
    }
  }

  /** Returns what {@link #validateModel} would find in the document that a model was read from. */
  public List<ModelProblem> violationsOf(BpmnModel model, String resourceName) {
    return schema.validate(resourceName, documentOf(model), this::standIn);
  }

  private Markup documentOf(BpmnModel model) {
    return requireNonNullElseGet(
        model.header().source().markup(), () -> converters.writeDocument(model));
  }

  /** What becomes a record, and later a node, takes the most room. */
  private int partsOf(Markup element) {
    return (converters.reads(element.name(), BaseElement.class) ? 3 : 1)
        + element.attributes().size()
        + element.children().stream().mapToInt(this::partsOf).sum();
  }

  /** The schema cannot know a node that an application has added, so it is shown a task. */
  private Markup standIn(Markup element) {
    if (standardNames.contains(element.name())
        || !converters.reads(element.name(), FlowElement.class)) {
      return element;
    }
    String id = element.attribute("id");
    return new Markup(
        TASK,
        id == null ? Map.of() : Map.of(new QName("id"), id),
        "",
        List.of(),
        "",
        element.prefixes(),
        element.line());
  }

  /** Parses any XML document, within this converter's limits. */
  public Markup parse(StreamSource source) {
    try {
      return parser.parse(source.getName(), source.read(parser.maxBytes() + 1));
    } catch (IOException e) {
      throw new ProcessEngineException(
          "Cannot read " + source.getName() + ": " + e.getMessage(), e);
    }
  }

  private static Markup requireBpmn(String resourceName, Markup root) {
    if (!root.name().equals(DEFINITIONS)) {
      String message =
          "This is not a BPMN 2.0 document: its root is <%s> in the namespace '%s'. "
              .formatted(root.name().getLocalPart(), root.name().getNamespaceURI());
      String remedy = "A model's root is <definitions xmlns=\"" + Namespaces.BPMN + "\">.";
      throw new InvalidModelException(
          List.of(new ModelProblem("not-bpmn", resourceName, root.line(), null, message, remedy)));
    }
    return root;
  }
}
