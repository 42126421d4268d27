package org.tokenway.expression;

import static java.util.Objects.requireNonNullElse;

import jakarta.el.ELException;
import jakarta.el.ExpressionFactory;
import jakarta.el.ValueExpression;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.BpmnError;
import org.tokenway.api.Expression;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.VariableScope;
import org.tokenway.kernel.port.ExpressionParser;

/** Parses expressions with the platform's Jakarta EL, and evaluates them confined. */
public final class ElExpressionParser implements ExpressionParser {
  private static final Pattern OPENING = Pattern.compile("[$#]\\{");
  private static final int MAX_QUOTED_LENGTH = 500;

  private final ExpressionFactory factory = ExpressionFactory.newInstance();
  private final ConfinedResolver resolver;

  /** Creates a parser whose expressions may also call the public methods of these classes. */
  public ElExpressionParser(Set<Class<?>> variableClasses) {
    resolver = new ConfinedResolver(factory, variableClasses);
  }

  @Override
  public Expression parse(String text) {
    long openings = OPENING.matcher(text).results().count();
    if (openings == 0) {
      return new Constant(text);
    }
    // A line break around a lone expression is layout, and must not turn its result into text.
    String stripped = text.strip();
    boolean alone =
        openings == 1 && OPENING.matcher(stripped).lookingAt() && stripped.endsWith("}");
    try {
      var context = new Evaluation(factory, resolver, null);
      return new Parsed(
          text, factory.createValueExpression(context, alone ? stripped : text, Object.class));
    } catch (StackOverflowError e) {
      throw new InvalidArgumentException("Expression " + quote(text) + " is nested too deeply");
    } catch (RuntimeException | Error e) { // Expressly reports a stray character with an Error.
      Throwable detail = requireNonNullElse(e.getCause(), e);
      String reason = String.valueOf(detail.getMessage()).lines().findFirst().orElse("");
      throw new InvalidArgumentException(
          "Expression " + quote(text) + " is not well-formed: " + quote(reason), e);
    }
  }

  private static String quote(String text) {
    String line = text.strip();
    return line.length() > MAX_QUOTED_LENGTH ? line.substring(0, MAX_QUOTED_LENGTH) + "..." : line;
  }

  private record Constant(String text) implements Expression {
    @Override
    public Object getValue(VariableScope scope) {
      return text;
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
    private final ValueExpression expression;

    Parsed(String text, ValueExpression expression) {
      this.text = text;
      this.expression = expression;
    }

    @Override
    public @Nullable Object getValue(VariableScope scope) {
      try {
        return expression.getValue(new Evaluation(factory, resolver, scope));
      } catch (BpmnError | ProcessEngineException e) {
        throw e;
      } catch (EvaluationFailure e) {
        throw failed(e.getMessage(), e.getCause());
      } catch (RuntimeException e) {
        throw failed(e instanceof ELException ? e.getMessage() : e.toString(), e);
      } catch (StackOverflowError e) {
        throw failed("it is nested too deeply", null);
      }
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
