package org.tokenway.expression;

import static java.util.Objects.requireNonNullElse;

import jakarta.el.ArrayELResolver;
import jakarta.el.ELContext;
import jakarta.el.ELResolver;
import jakarta.el.ExpressionFactory;
import jakarta.el.LambdaExpression;
import jakarta.el.ListELResolver;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.BpmnError;
import org.tokenway.api.ProcessEngineException;

/**
 * The only resolver of an evaluation, so every name, property and call passes through it. It calls
 * nothing but what the {@link AllowList} gives.
 */
final class ConfinedResolver extends ELResolver {
  private static final Object[] NO_ARGUMENTS = {};

  private final ELResolver lists = new ListELResolver(true);
  private final ELResolver arrays = new ArrayELResolver(true);
  private final ELResolver streams;
  private final AllowList allowList;

  ConfinedResolver(ExpressionFactory factory, Set<Class<?>> variableClasses) {
    streams = factory.getStreamELResolver();
    // EL's stream has no type in the API, so ask the implementation for one.
    Object stream =
        streams.invoke(
            new Evaluation(factory, streams, null), List.of(), "stream", null, NO_ARGUMENTS);
    allowList = new AllowList(variableClasses, stream.getClass());
  }

  @Override
  public @Nullable Object getValue(ELContext context, @Nullable Object base, Object property) {
    Object value =
        base == null
            ? Evaluation.of(context).valueOf(property.toString())
            : propertyOf(context, base, property);
    context.setPropertyResolved(true);
    return withinReach(value);
  }

  private @Nullable Object propertyOf(ELContext context, Object base, Object property) {
    if (base instanceof Map<?, ?> map) {
      return map.get(property);
    } else if (base.getClass().isArray() && property.equals("length")) {
      return Array.getLength(base);
    } else if (base instanceof List || base.getClass().isArray()) {
      if (property instanceof String name && !name.matches("-?\\d+")) {
        throw new EvaluationFailure(
            "a list has no property '" + name + "'. Use an index, or a method such as size()");
      }
      return (base instanceof List ? lists : arrays).getValue(context, base, property);
    }
    Members members = membersOf(context, base);
    Method getter = members.getter(property.toString());
    if (getter == null) {
      throw members.lacks("property '" + property + "'");
    }
    return call(base, getter, NO_ARGUMENTS);
  }

  @Override
  public @Nullable Object invoke(
      ELContext context,
      Object base,
      Object method,
      Class<?> @Nullable [] parameterTypes,
      Object @Nullable [] parameters) {
    String name = method.toString();
    Object[] arguments = requireNonNullElse(parameters, NO_ARGUMENTS);
    if (name.equals("stream")
        && arguments.length == 0
        && (base instanceof Collection || base.getClass().isArray())) {
      return streams.invoke(context, base, name, null, arguments);
    }
    Members members = membersOf(context, base);
    List<Method> candidates = members.methods(name);
    if (candidates.isEmpty()) {
      throw members.lacks("method '" + name + "'");
    }
    for (Object argument : arguments) {
      if (argument instanceof LambdaExpression lambda) {
        lambda.setELContext(context);
      }
    }
    Method chosen = Overloads.choose(candidates, arguments);
    Object[] converted = Overloads.convert(context, chosen, arguments);
    Growth.checkCall(base, name, converted);
    Object result = call(base, chosen, converted);
    context.setPropertyResolved(true);
    return withinReach(result);
  }

  private Members membersOf(ELContext context, Object base) {
    return Evaluation.of(context).isBean(base)
        ? allowList.ofBean(base.getClass())
        : allowList.ofValue(base.getClass());
  }

  private static @Nullable Object call(Object base, Method method, Object[] arguments) {
    try {
      return method.invoke(base, arguments);
    } catch (InvocationTargetException e) {
      Throwable thrown = e.getCause();
      if (thrown instanceof BpmnError
          || thrown instanceof ProcessEngineException
          || thrown instanceof EvaluationFailure) {
        throw (RuntimeException) thrown;
      }
      throw new EvaluationFailure(method.getName() + " threw " + thrown, thrown);
    } catch (IllegalAccessException e) {
      throw new EvaluationFailure(method + " is not accessible", e);
    }
  }

  private static @Nullable Object withinReach(@Nullable Object value) {
    if (value instanceof Class || value instanceof ClassLoader) {
      throw new EvaluationFailure("classes and class loaders are out of reach");
    }
    return value;
  }

  @Override
  public void setValue(
      ELContext context, @Nullable Object base, Object property, @Nullable Object value) {
    if (base != null) {
      throw new EvaluationFailure(
          "only a variable can be assigned to. To change '" + property + "', call a method");
    }
    Evaluation.of(context).assign(property.toString(), value);
    context.setPropertyResolved(true);
  }

  @Override
  public Class<?> getType(ELContext context, @Nullable Object base, Object property) {
    context.setPropertyResolved(true);
    return Object.class;
  }

  @Override
  public boolean isReadOnly(ELContext context, @Nullable Object base, Object property) {
    context.setPropertyResolved(true);
    return base != null;
  }

  @Override
  public Class<?> getCommonPropertyType(ELContext context, @Nullable Object base) {
    return Object.class;
  }
}
