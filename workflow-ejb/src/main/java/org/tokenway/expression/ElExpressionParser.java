package org.tokenway.expression;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import jakarta.el.ELContext;
import jakarta.el.ELException;
import jakarta.el.ExpressionFactory;
import jakarta.el.ValueExpression;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.BpmnError;
import org.tokenway.api.Expression;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.VariableScope;
import org.tokenway.kernel.port.ExpressionParser;
import org.tokenway.kernel.port.UnknownNameException;

/** Parses expressions with the platform's Jakarta EL, and evaluates them confined. */
public final class ElExpressionParser implements ExpressionParser {
  private static final int MAX_QUOTED_LENGTH = 500;

  private final ExpressionFactory factory = ExpressionFactory.newInstance();
  private final ConfinedResolver resolver;

  /** Creates a parser whose expressions may also call the public methods of these classes. */
  public ElExpressionParser(Set<Class<?>> variableClasses) {
    resolver = new ConfinedResolver(factory, variableClasses);
  }

  @Override
  public Expression parse(String text, UnaryOperator<String> escape) {
    List<Template.Part> parts = Template.split(text);
    if (parts.stream().noneMatch(Template.Part::isExpression)) {
      return new Constant(text, parts.stream().map(Template.Part::text).collect(joining()));
    }
    try {
      return new Parsed(text, parts.stream().map(this::compile).toList(), escape);
    } catch (StackOverflowError e) {
      throw new InvalidArgumentException("Expression " + quote(text) + " is nested too deeply");
    } catch (RuntimeException | Error e) { // Expressly reports some stray characters with an Error.
      Throwable detail = requireNonNullElse(e.getCause(), e);
      String reason = String.valueOf(detail.getMessage()).lines().findFirst().orElse("");
      throw new InvalidArgumentException(
          "Expression " + quote(text) + " is not well-formed: " + quote(reason), e);
    }
  }

  private ValueExpression compile(Template.Part part) {
    return part.isExpression()
        ? factory.createValueExpression(
            new Evaluation(factory, resolver, null), part.text(), Object.class)
        : factory.createValueExpression(part.text(), Object.class);
  }

  private static String quote(String text) {
    String line = text.strip();
    return line.length() > MAX_QUOTED_LENGTH ? line.substring(0, MAX_QUOTED_LENGTH) + "..." : line;
  }

  private record Constant(String text, String value) implements Expression {
    @Override
    public Object getValue(VariableScope scope) {
      return value;
    }

    @Override
    public String getExpressionText() {
      return text;
    }

    @Override
    public String toString() {
      return text;
    }
  }

  private final class Parsed implements Expression {
    private final String text;
    private final List<ValueExpression> parts;

    private final UnaryOperator<String> escape;

    Parsed(String text, List<ValueExpression> parts, UnaryOperator<String> escape) {
      this.escape = escape;
      this.text = text;
      this.parts = parts;
    }

    @Override
    public @Nullable Object getValue(VariableScope scope) {
      try {
        var evaluation = new Evaluation(factory, resolver, scope);
        return parts.size() == 1 ? parts.get(0).getValue(evaluation) : concatenate(evaluation);
      } catch (BpmnError | ProcessEngineException e) {
        throw e;
      } catch (EvaluationFailure e) {
        ProcessEngineException failure = failed(e.getMessage(), e.getCause());
        throw e instanceof EvaluationFailure.UnknownName
            ? new UnknownNameException(String.valueOf(failure.getMessage()))
            : failure;
      } catch (RuntimeException e) {
        throw failed(e instanceof ELException ? e.getMessage() : e.toString(), e);
      } catch (StackOverflowError e) {
        throw failed("it is nested too deeply", null);
      }
    }

    private String concatenate(ELContext evaluation) {
      var result = new StringBuilder();
      for (ValueExpression part : parts) {
        String value = factory.coerceToType(part.getValue(evaluation), String.class);
        result.append(part.isLiteralText() ? value : escape.apply(value));
      }
      return result.toString();
    }

    private ProcessEngineException failed(@Nullable String reason, @Nullable Throwable cause) {
      return new ProcessEngineException("Cannot evaluate " + quote(text) + ": " + reason, cause);
    }

    @Override
    public String getExpressionText() {
      return text;
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
