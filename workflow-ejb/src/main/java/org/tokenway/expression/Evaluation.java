package org.tokenway.expression;

import static java.util.Objects.requireNonNull;

import jakarta.el.ELContext;
import jakarta.el.ELResolver;
import jakarta.el.ExpressionFactory;
import jakarta.el.FunctionMapper;
import jakarta.el.ImportHandler;
import jakarta.el.VariableMapper;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.VariableScope;
import org.tokenway.kernel.port.ExpressionScope;

/** One evaluation of an expression: what its names stand for, and how much work it has done. */
final class Evaluation extends ELContext {
  private static final int MAX_LAMBDA_DEPTH = 100;
  private static final int MAX_LAMBDA_CALLS = 1_000_000;

  private final ExpressionFactory factory;
  private final ELResolver resolver;
  private final @Nullable VariableScope scope;
  private final List<Object> beans = new ArrayList<>();
  private int lambdaDepth;
  private int lambdaCalls;

  /** Creates an evaluation. Parsing needs one too, but no scope. */
  Evaluation(ExpressionFactory factory, ELResolver resolver, @Nullable VariableScope scope) {
    this.factory = factory;
    this.resolver = resolver;
    this.scope = scope;
    putContext(Evaluation.class, this);
  }

  /** Finds the evaluation behind the wrapper that EL hands to resolvers. */
  static Evaluation of(ELContext context) {
    return (Evaluation) context.getContext(Evaluation.class);
  }

  @Nullable Object valueOf(String name) {
    VariableScope variables = requireNonNull(scope);
    if (variables instanceof ExpressionScope engine) {
      if (name.equals("authenticatedUserId")) {
        return engine.authenticatedUserId();
      }
      Object provided = provided(engine, name);
      if (provided != null) {
        return provided;
      }
    }
    Object value = variables.getVariable(name);
    if (value == null && !variables.hasVariable(name)) {
      throw new EvaluationFailure.UnknownName(
          "there is no variable or bean named '%s'. %s"
              .formatted(
                  name,
                  Character.isUpperCase(name.charAt(0))
                      ? "Classes, constructors and static members are out of reach"
                      : "Read an optional variable with execution.getVariable('" + name + "')"));
    }
    return value;
  }

  void assign(String name, @Nullable Object value) {
    VariableScope variables = requireNonNull(scope);
    if (variables instanceof ExpressionScope engine
        && (name.equals("authenticatedUserId") || provided(engine, name) != null)) {
      throw new EvaluationFailure("'" + name + "' is not a variable, and cannot be assigned to");
    }
    variables.setVariable(name, value);
  }

  /** These come before variables, so that whoever fills in a form cannot stand in for a bean. */
  private @Nullable Object provided(ExpressionScope engine, String name) {
    return switch (name) {
      case "execution" -> engine.executionInScope();
      case "task" -> engine.taskInScope();
      default -> {
        Object bean = engine.bean(name);
        if (bean != null && !isBean(bean)) {
          beans.add(bean);
        }
        yield bean;
      }
    };
  }

  /** Tells whether this very object was reached by a bean's name. */
  boolean isBean(Object candidate) {
    for (Object bean : beans) {
      if (bean == candidate) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void enterLambdaScope(Map<String, Object> arguments) {
    if (++lambdaDepth > MAX_LAMBDA_DEPTH) {
      throw new EvaluationFailure(
          "lambdas call each other more than " + MAX_LAMBDA_DEPTH + " deep");
    }
    if (++lambdaCalls > MAX_LAMBDA_CALLS) {
      throw new EvaluationFailure("it calls lambdas more than " + MAX_LAMBDA_CALLS + " times");
    }
    arguments.values().forEach(Growth::checkText);
    super.enterLambdaScope(arguments);
  }

  @Override
  public void exitLambdaScope() {
    lambdaDepth--;
    super.exitLambdaScope();
  }

  @Override
  public <T> @Nullable T convertToType(@Nullable Object value, Class<T> type) {
    return type.isInstance(value) ? type.cast(value) : factory.coerceToType(value, type);
  }

  @Override
  public ELResolver getELResolver() {
    return resolver;
  }

  @Override
  public @Nullable ImportHandler getImportHandler() {
    return null;
  }

  @Override
  public @Nullable FunctionMapper getFunctionMapper() {
    return null;
  }

  @Override
  public @Nullable VariableMapper getVariableMapper() {
    return null;
  }
}
