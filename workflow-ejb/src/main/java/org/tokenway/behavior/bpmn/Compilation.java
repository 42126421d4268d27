package org.tokenway.behavior.bpmn;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Expression;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.VariableScope;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Async;
import org.tokenway.kernel.Edge;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Hooks;
import org.tokenway.kernel.Node;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.UnknownNameException;
import org.tokenway.model.Association;
import org.tokenway.model.BaseElement;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.FlowElement;
import org.tokenway.model.FlowNode;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.data.DataNames;

/** The compiling of one process: the nodes so far, and the reading of expressions. */
final class Compilation {
  private static final Set<String> EL_FORMATS =
      Set.of("el", "juel", "uel", "jakarta-el", "jakarta.el");

  private static final Map<String, String> REMEDIES =
      Map.of(
          "bad-expression", "Write it in Jakarta EL, such as ${amount > 100}.",
          "bad-timer", "Write it in ISO 8601, such as 2030-01-31T09:00, PT15M or R3/P1D.",
          "bad-script", "Correct the script, or call a bean in its place.",
          "bad-class", "Implement that interface, or call a bean's method with an expression.",
          "no-mail-session",
              "Give it a session with the setting mailSession or mailSessionJndiName or, in a server, TOKENWAY_MAIL_SESSION.");

  final BpmnCompiler compiler;
  final BpmnModel model;
  final DataNames dataNames;
  final boolean excludesRequester;
  final Map<String, Node> nodes = new HashMap<>();
  final Map<String, Edge> edges = new HashMap<>();
  final Map<String, String> formKeys = new HashMap<>();
  final Set<String> eventConditions = new HashSet<>();
  private final Map<String, List<String>> associations = new HashMap<>();
  private final Map<String, String> idsInFlow = new HashMap<>();
  private final String resourceName;
  private final Consumer<ModelProblem> problems;

  Compilation(
      BpmnCompiler compiler,
      BpmnModel model,
      ProcessModel process,
      String resourceName,
      Consumer<ModelProblem> problems) {
    this.compiler = compiler;
    this.model = model;
    this.dataNames = new DataNames(process);
    this.resourceName = resourceName;
    this.problems = problems;
    var settings = new OwnSettings(this, process);
    settings.check();
    this.excludesRequester = settings.flag("excludeRequester").orElse(false);
    for (FlowElement element : process.allElements()) {
      new OwnSettings(this, element).check();
      if (element instanceof Association association) {
        associations
            .computeIfAbsent(association.sourceRef(), none -> new ArrayList<>())
            .add(association.targetRef());
        associations
            .computeIfAbsent(association.targetRef(), none -> new ArrayList<>())
            .add(association.sourceRef());
      } else if (element instanceof FlowNode node) {
        idsInFlow.put(node.id(), Layout.idInFlow(node));
      }
    }
  }

  /**
   * Returns the ids at the other ends of an element's associations, wherever those are declared.
   */
  List<String> associatedWith(FlowNode element) {
    return associations.getOrDefault(element.id(), List.of());
  }

  String idInFlow(String elementId) {
    return idsInFlow.getOrDefault(elementId, elementId);
  }

  void add(Node node) {
    nodes.put(node.id(), node);
  }

  /** Adds a node that stands for no element, under an id that no element can have. */
  String addHelper(
      String id, String purpose, ActivityBehavior behavior, List<Edge> outgoing, Async async) {
    add(
        new Node(
            Node.helperId(id, purpose),
            null,
            null,
            behavior,
            null,
            List.of(),
            outgoing,
            Hooks.NONE,
            async,
            List.of(),
            null));
    return Node.helperId(id, purpose);
  }

  /** Reports a problem, and returns code that fails with it. */
  <A, R extends @Nullable Object> Function<A, R> problem(
      String code, BaseElement element, @Nullable String message) {
    return problem(
        code, element, message, REMEDIES.getOrDefault(code, "Correct that, or remove it."));
  }

  <A, R extends @Nullable Object> Function<A, R> problem(
      String code, BaseElement element, @Nullable String message, String remedy) {
    var problem =
        new ModelProblem(
            code, resourceName, element.line(), element.id(), String.valueOf(message), remedy);
    problems.accept(problem);
    return argument -> {
      throw new InvalidModelException(List.of(problem));
    };
  }

  void warn(String code, BaseElement element, String message, String remedy) {
    problems.accept(
        new ModelProblem(code, resourceName, element.line(), element.id(), message, remedy)
            .asWarning());
  }

  Expression expression(BaseElement element, String text) {
    return expression(element, text, UnaryOperator.identity());
  }

  Expression expression(BaseElement element, String text, UnaryOperator<String> escape) {
    try {
      return compiler.expressions().parse(text, escape);
    } catch (InvalidArgumentException malformed) {
      return new Broken(text, problem("bad-expression", element, malformed.getMessage()));
    }
  }

  /**
   * Parses text and, if it has no expression in it, tries it out now rather than when it is
   * reached.
   */
  Expression checked(String code, BaseElement element, String text, Consumer<String> tryOut) {
    if (!hasExpression(text)) {
      try {
        tryOut.accept(text);
      } catch (ProcessEngineException | DateTimeException | ArithmeticException bad) {
        return new Broken(text, problem(code, element, bad.getMessage()));
      }
    }
    return expression(element, text);
  }

  /** Refuses now the name of a variable that could not be written later. */
  @Nullable String variableName(BaseElement element, @Nullable String name) {
    try {
      Texts.optionalName("A variable's name", name);
    } catch (ProcessEngineException bad) {
      problem("bad-value", element, bad.getMessage());
    }
    return name;
  }

  /** Reads an expression, or else the name of a variable. */
  Function<Execution, @Nullable Object> expressionOrVariable(BaseElement element, String text) {
    if (hasExpression(text)) {
      return expression(element, text)::getValue;
    }
    return execution -> execution.getVariable(text);
  }

  Function<Execution, @Nullable Object> script(
      BaseElement element, @Nullable String format, String text) {
    String language = requireNonNullElse(format, "el").strip();
    String script = text.strip();
    if (EL_FORMATS.contains(language.toLowerCase(Locale.ROOT))) {
      return expression(
              element, hasExpression(script) || script.isEmpty() ? script : "${" + script + "}")
          ::getValue;
    }
    try {
      return compiler.scripts().compile(language, script);
    } catch (InvalidArgumentException refused) {
      return problem("bad-script", element, refused.getMessage());
    }
  }

  Predicate<VariableScope> condition(BaseElement element, String text) {
    String source = text.strip();
    if (source.equalsIgnoreCase("true") || source.equalsIgnoreCase("false")) {
      boolean constant = Boolean.parseBoolean(source);
      return scope -> constant;
    }
    if (!source.matches("(?s)[$#]\\{.*}")) {
      return this.<VariableScope, Boolean>problem(
              "bad-expression",
              element,
              "The condition '" + source + "' is text, not an expression")
          ::apply;
    }
    Expression expression = expression(element, source);
    String place = element.elementName() + " '" + element.id() + "'";
    return scope -> {
      Object value = expression.getValue(scope);
      if (value instanceof Boolean holds) {
        return holds;
      }
      throw new ProcessEngineException(
          "The condition %s of %s gives %s, not true or false"
              .formatted(
                  source, place, value == null ? "null" : "a " + value.getClass().getSimpleName()));
    };
  }

  /**
   * Reads a condition that is watched, and so is not true yet if a variable in it is still unset.
   */
  Predicate<VariableScope> watchedCondition(BaseElement element, String text) {
    Predicate<VariableScope> condition = condition(element, text);
    return scope -> {
      try {
        return condition.test(scope);
      } catch (UnknownNameException unset) {
        return false;
      }
    };
  }

  /**
   * Reads a skip expression. The variable by which other engines turn skipping on can turn it off.
   */
  Predicate<VariableScope> skipCondition(BaseElement element, String text) {
    Predicate<VariableScope> skip = watchedCondition(element, text);
    return scope ->
        Stream.of("_ACTIVITI_SKIP_EXPRESSION_ENABLED", "_FLOWABLE_SKIP_EXPRESSION_ENABLED")
                .map(scope::getVariable)
                .noneMatch(Boolean.FALSE::equals)
            && skip.test(scope);
  }

  /** Reads a number that must be whole and not negative. */
  ToIntFunction<Execution> wholeNumber(BaseElement element, String what, String text) {
    String subject = "The " + what + " of " + element.elementName() + " '" + element.id() + "'";
    Expression number =
        checked("bad-value", element, text, constant -> wholeNumber(subject, constant));
    return execution -> wholeNumber(subject, number.getValue(execution));
  }

  private static int wholeNumber(String subject, @Nullable Object value) {
    try {
      int number = new BigDecimal(String.valueOf(value).strip()).intValueExact();
      if (number >= 0) {
        return number;
      }
      throw new ArithmeticException("Negative");
    } catch (NumberFormatException | ArithmeticException bad) {
      throw new ProcessEngineException(
          subject
              + " must be a whole number from 0 to "
              + Integer.MAX_VALUE
              + ", but is '"
              + value
              + "'",
          bad);
    }
  }

  static boolean hasExpression(String text) {
    return text.contains("${") || text.contains("#{");
  }

  private record Broken(String getExpressionText, Function<VariableScope, @Nullable Object> failure)
      implements Expression {
    @Override
    public @Nullable Object getValue(VariableScope scope) {
      return failure.apply(scope);
    }
  }
}
