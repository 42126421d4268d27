package org.tokenway.command;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ModelProblem;
import org.tokenway.behavior.code.DelegateType;
import org.tokenway.model.BaseElement;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.FlowElement;
import org.tokenway.model.FlowNode;
import org.tokenway.model.Implementation;
import org.tokenway.model.Listener;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.SequenceFlow;
import org.tokenway.model.activity.ServiceTask;
import org.tokenway.model.activity.UserTask;
import org.tokenway.model.event.Event;
import org.tokenway.model.event.EventDefinition;
import org.tokenway.spi.ApplicationBeans;

/**
 * Looks for the classes and beans that one file names. One that is missing is only a doubt, since
 * it may come with a module that starts later.
 */
final class NamedCode {
  private static final Pattern BEAN =
      Pattern.compile(
          "(?:[$#]\\{)?\\s*+(\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+)\\s*+}?");
  private static final Pattern BEAN_CALL =
      Pattern.compile(
          "(?s)[$#]\\{\\s*+(?!(?:execution|task)\\b)(\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+)\\.\\p{javaJavaIdentifierPart}++\\(.*");
  private static final Pattern OTHER_ENGINE =
      Pattern.compile(
          "org/(?:activiti|flowable|camunda/bpm|operaton/bpm)/[\\w/]{0,60}?/(?:JavaDelegate|ExecutionListener|TaskListener|\\w{0,40}ActivityBehavior)");
  private static final int MAX_CLASS_BYTES = 1 << 20;

  private final ApplicationBeans application;
  private final BpmnModel model;
  private final String resourceName;
  private final Consumer<ModelProblem> problems;

  /** A search that fails is slow, and large models name the same class again and again. */
  private final Map<String, Boolean> loadable = new HashMap<>();

  NamedCode(
      ApplicationBeans application,
      BpmnModel model,
      String resourceName,
      Consumer<ModelProblem> problems) {
    this.application = application;
    this.model = model;
    this.resourceName = resourceName;
    this.problems = problems;
  }

  void check(ProcessModel process) {
    check(process, process.executionListeners(), DelegateType.EXECUTION_LISTENER);
    for (FlowElement element : process.allElements()) {
      if (element instanceof SequenceFlow flow) {
        check(flow, flow.executionListeners(), DelegateType.EXECUTION_LISTENER);
      } else if (element instanceof FlowNode node) {
        check(node, node.node().executionListeners(), DelegateType.EXECUTION_LISTENER);
      }
      if (element instanceof UserTask task) {
        check(task, task.taskListeners(), DelegateType.TASK_LISTENER);
      } else if (element instanceof ServiceTask task) {
        check(task, task.implementation(), DelegateType.SERVICE);
      } else if (element instanceof Event event) {
        for (EventDefinition definition : model.definitionsOf(event)) {
          if (definition instanceof EventDefinition.Message message) {
            check(event, message.implementation(), DelegateType.SERVICE);
          }
        }
      }
    }
  }

  private void check(BaseElement element, List<Listener> listeners, DelegateType type) {
    listeners.forEach(listener -> check(element, listener.implementation(), type));
  }

  private void check(BaseElement element, @Nullable Implementation code, DelegateType type) {
    if (code != null) {
      switch (code.kind()) {
        case CLASS -> checkClass(element, code.value(), type.own().getName());
        case DELEGATE_EXPRESSION -> checkBean(element, BEAN.matcher(code.value()));
        case EXPRESSION -> checkBean(element, BEAN_CALL.matcher(code.value()));
        case TYPE -> {}
      }
    }
  }

  private void checkBean(BaseElement element, Matcher use) {
    if (use.matches() && !application.hasBean(use.group(1))) {
      problems.accept(
          problem(
                  "missing-bean",
                  element,
                  "The application has no bean named '%s' yet.".formatted(use.group(1)),
                  "Unless that is a variable, name a bean so with @Named or setBeans.")
              .asWarning());
    }
  }

  private void checkClass(BaseElement element, String name, String wanted) {
    if (loadable.computeIfAbsent(name, unknown -> application.loadClass(name).isPresent())) {
      return;
    }
    Optional<URL> file = application.resource(name.replace('.', '/') + ".class");
    Optional<String> foreign = file.flatMap(NamedCode::otherEnginesInterface);
    if (foreign.isPresent()) {
      problems.accept(
          problem(
              "bad-class",
              element,
              "The class %s was written for another engine: it needs %s."
                  .formatted(name, foreign.get()),
              "Make it implement %s instead.".formatted(wanted)));
    } else {
      String message =
          file.isPresent()
              ? "The class %s cannot be loaded, since a type that it extends is missing."
              : "The class %s is in no module of the application yet.";
      problems.accept(
          problem(
                  "missing-class",
                  element,
                  message.formatted(name),
                  "Before an instance gets here, supply it as a class that implements %s."
                      .formatted(wanted))
              .asWarning());
    }
  }

  /** A class that cannot be loaded still has the names of its supertypes in its file. */
  private static Optional<String> otherEnginesInterface(URL classFile) {
    try (InputStream stream = classFile.openStream()) {
      String content = new String(stream.readNBytes(MAX_CLASS_BYTES), StandardCharsets.ISO_8859_1);
      return OTHER_ENGINE
          .matcher(content)
          .results()
          .findFirst()
          .map(found -> found.group().replace('/', '.'));
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  private ModelProblem problem(String code, BaseElement element, String message, String remedy) {
    return new ModelProblem(code, resourceName, element.line(), element.id(), message, remedy);
  }
}
