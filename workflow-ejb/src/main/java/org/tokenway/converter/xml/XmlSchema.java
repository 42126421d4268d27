package org.tokenway.converter.xml;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.ValidatorHandler;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.model.xml.Markup;
import org.tokenway.model.xml.MarkupEvents;
import org.w3c.dom.ls.DOMImplementationLS;
import org.w3c.dom.ls.LSInput;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** A compiled schema. It judges trees from {@link XmlParser}, so no second parser sees a model. */
public final class XmlSchema {
  private static final String LOCALE = "http://apache.org/xml/properties/locale";

  /** A bad value is reported twice: first why it is bad, and then where it stands. */
  private static final Pattern FIRST_OF_TWO =
      Pattern.compile(
          "(cvc-(datatype-valid|enumeration-valid|id\\.2)|UndeclaredPrefix).*", Pattern.DOTALL);

  private static final Pattern DANGLING = Pattern.compile("(?s)cvc-id\\.1: [^']*+'(.*)'\\.");
  private static final int MAX_VIOLATIONS = 10_000;

  private final Schema schema;

  /**
   * Compiles a schema.
   *
   * @param files gives the content of the main file and of each file that it includes, by name
   */
  public XmlSchema(String mainFile, Function<String, byte[]> files) {
    try {
      DOMImplementationLS inputs =
          (DOMImplementationLS)
              DocumentBuilderFactory.newDefaultInstance()
                  .newDocumentBuilder()
                  .getDOMImplementation();
      SchemaFactory factory = SchemaFactory.newDefaultInstance();
      factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
      factory.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "");
      factory.setResourceResolver(
          (type, namespace, publicId, file, base) -> {
            LSInput input = inputs.createLSInput();
            input.setSystemId(file);
            input.setByteStream(new ByteArrayInputStream(files.apply(file)));
            return input;
          });
      schema =
          factory.newSchema(
              new StreamSource(new ByteArrayInputStream(files.apply(mainFile)), mainFile));
    } catch (SAXException | ParserConfigurationException e) {
      throw new ProcessEngineException(
          "The schema " + mainFile + " cannot be compiled: " + e.getMessage(), e);
    }
  }

  /**
   * Returns every violation.
   *
   * @param standIn gives what to judge in place of an element
   * @param tolerated says of an element and a violation's message whether to let it pass
   */
  public List<ModelProblem> validate(
      String resourceName,
      Markup root,
      UnaryOperator<Markup> standIn,
      BiPredicate<Markup, String> tolerated) {
    ValidatorHandler validator = schema.newValidatorHandler();
    MarkupEvents events = new MarkupEvents(validator, standIn);
    Violations violations = new Violations(resourceName, events, tolerated);
    validator.setErrorHandler(violations);
    try {
      validator.setProperty(LOCALE, Locale.ROOT);
      events.play(root);
    } catch (SAXException e) {
      violations.add(e);
    }
    return violations.problems;
  }

  /** Turns the validator's errors into problems at the element that is being played. */
  private static final class Violations extends DefaultHandler {
    private final List<ModelProblem> problems = new ArrayList<>();
    private final String resourceName;
    private final MarkupEvents events;
    private final BiPredicate<Markup, String> tolerated;
    private String reason = "";
    private final Map<String, Markup> mentions = new HashMap<>();

    Violations(String resourceName, MarkupEvents events, BiPredicate<Markup, String> tolerated) {
      this.resourceName = resourceName;
      this.events = events;
      this.tolerated = tolerated;
    }

    @Override
    public void error(SAXParseException e) {
      add(e);
    }

    void add(SAXException e) {
      String message = String.valueOf(e.getMessage());
      if (FIRST_OF_TWO.matcher(message).matches()) {
        reason = " " + plain(message);
        return;
      }
      Markup element = events.current();
      Matcher dangling = DANGLING.matcher(message);
      if (element != null && dangling.matches()) {
        // These come at the end of the document.
        Markup referrer = firstMention(element, dangling.group(1));
        report(
            referrer.line(),
            referrer.attribute("id"),
            "No element has the id '" + dangling.group(1) + "'.");
      } else if (element == null || !tolerated.test(element, message + reason)) {
        report(element == null ? 0 : element.line(), events.nearestId(), plain(message) + reason);
      }
      reason = "";
    }

    private void report(int line, @Nullable String elementId, String message) {
      String remedy =
          message.contains("'NCName'")
              ? "Begin an id with a letter or _, and go on with letters, digits, _, - and dots."
              : "Correct the file or, to take it as it is, deploy with disableSchemaValidation().";
      if (problems.size() < MAX_VIOLATIONS) {
        problems.add(
            new ModelProblem("schema-violation", resourceName, line, elementId, message, remedy));
      }
    }

    private Markup firstMention(Markup root, String value) {
      if (mentions.isEmpty()) {
        noteMentions(root);
      }
      return mentions.getOrDefault(value, root);
    }

    private void noteMentions(Markup element) {
      element
          .attributes()
          .forEach(
              (name, value) -> {
                if (name.getLocalPart().endsWith("Ref") || name.getLocalPart().equals("default")) {
                  mentions.putIfAbsent(value.strip(), element);
                }
              });
      mentions.putIfAbsent(element.text().strip(), element);
      element.children().forEach(this::noteMentions);
    }
  }

  /** Drops the rule's number and the namespace before each name. */
  private static String plain(String message) {
    return message
        .replaceFirst("^(cvc-[^:]*|UndeclaredPrefix): ", "")
        .replaceAll("\"http[^\"]*+\":", "");
  }
}
