package org.tokenway.fpdl;

import static java.util.Objects.requireNonNullElse;

import jakarta.xml.bind.JAXBContext;
import jakarta.xml.bind.JAXBException;
import jakarta.xml.bind.Unmarshaller;
import jakarta.xml.bind.UnmarshallerHandler;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.model.net.Net;
import org.tokenway.model.xml.Markup;
import org.tokenway.model.xml.MarkupEvents;
import org.xml.sax.SAXException;

/** Reads Fire Workflow's FPDL 1.0, from the tree that the hardened parser gives. Thread-safe. */
public final class FpdlReader {
  static final String NAMESPACE = "http://www.fireflow.org/Fireflow_Process_Definition_Language";
  private static final String VERSION_2 = "http://www.fireflow.org/schema/workflowprocess";

  private static final Set<String> TEXTS =
      Set.of(
          "Description", "Condition", "AssignmentHandler", "Uri", "Handler", "WorkflowProcessId");

  private @Nullable JAXBContext binding;

  /** Tells whether a document is Fire Workflow's, of whichever version. */
  public static boolean isFpdl(Markup root) {
    return root.name().getNamespaceURI().startsWith("http://www.fireflow.org/")
        || root.name().getLocalPart().equals("WorkflowProcess");
  }

  /**
   * Reads a net, and tells of each problem that would keep it from running.
   *
   * @throws InvalidModelException if the document is not FPDL 1.0 at all
   */
  public Net read(String resourceName, Markup root, Consumer<ModelProblem> problems) {
    String namespace = root.name().getNamespaceURI();
    if (!namespace.equals(NAMESPACE) || !root.name().getLocalPart().equals("WorkflowProcess")) {
      var refusal = new ArrayList<ModelProblem>();
      String what =
          namespace.equals(VERSION_2)
              ? "This is FPDL 2.0, which is another language, and is not supported."
              : "The root element is " + root.name() + ".";
      new Findings(resourceName, refusal::add)
          .add(
              "unsupported-format",
              root.line(),
              null,
              what,
              "Use BPMN 2.0, or FPDL 1.0: a WorkflowProcess in the namespace " + NAMESPACE + ".");
      throw new InvalidModelException(refusal);
    }
    var findings = new Findings(resourceName, problems);
    refuseWhatJaxbDrops(root, findings);
    Net net = new NetBuilder(bind(root, findings), findings).build();
    new NetCheck(net, findings).check();
    return net;
  }

  /** Of two elements where one belongs JAXB keeps the last, and it passes over stray text. */
  private static void refuseWhatJaxbDrops(Markup parent, Findings findings) {
    String name = parent.name().getLocalPart();
    if (!TEXTS.contains(name) && !parent.ownText().isBlank()) {
      findings.add(
          "bad-value",
          parent.line(),
          null,
          "<" + name + "> holds text of its own.",
          "Put it into the element that it belongs to, or remove it.");
    }
    boolean plural = name.endsWith("s") && !name.endsWith("Process");
    var seen = new HashSet<String>();
    for (Markup child : parent.children()) {
      if (!plural && !seen.add(child.name().getLocalPart())) {
        findings.add(
            "unsupported-element",
            child.line(),
            null,
            "<" + name + "> has a second <" + child.name().getLocalPart() + ">.",
            "Keep one.");
      }
      refuseWhatJaxbDrops(child, findings);
    }
  }

  private FpdlElements.WorkflowProcess bind(Markup root, Findings findings) {
    try {
      Unmarshaller unmarshaller = binding().createUnmarshaller();
      UnmarshallerHandler handler = unmarshaller.getUnmarshallerHandler();
      var events = new MarkupEvents(handler, FpdlReader::qualified);
      unmarshaller.setListener(
          new Unmarshaller.Listener() {
            @Override
            public void beforeUnmarshal(Object target, @Nullable Object parent) {
              if (target instanceof FpdlElements.Element element) {
                element.line = requireNonNullElse(events.current(), root).line();
              }
            }
          });
      unmarshaller.setEventHandler(
          event -> {
            Markup unexpected = requireNonNullElse(events.current(), root);
            findings.add(
                "unsupported-element",
                unexpected.line(),
                null,
                "FPDL has no element <" + unexpected.name().getLocalPart() + "> here.",
                "Correct its name or its place, or remove it.");
            return true;
          });
      events.play(root);
      return (FpdlElements.WorkflowProcess) handler.getResult();
    } catch (JAXBException | SAXException failure) {
      throw new ProcessEngineException(
          "Cannot read " + findings.resourceName() + ": " + failure.getMessage(), failure);
    }
  }

  /** Older files leave the prefix off some elements. */
  private static Markup qualified(Markup element) {
    return element.name().getNamespaceURI().isEmpty()
        ? element.withName(new QName(NAMESPACE, element.name().getLocalPart()))
        : element;
  }

  /** Made on first use: it takes a while, and most applications have no nets. */
  private synchronized JAXBContext binding() throws JAXBException {
    if (binding == null) {
      binding = JAXBContext.newInstance(FpdlElements.WorkflowProcess.class);
    }
    return binding;
  }
}
