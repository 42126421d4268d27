package org.tokenway.expression;

import static java.util.stream.Collectors.joining;

import jakarta.el.ELContext;
import jakarta.el.LambdaExpression;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses among methods of one name. EL's own resolver would search all of an object's methods,
 * static ones included, on every call, and does not tell which one it is about to run.
 */
final class Overloads {
  // How far an argument is from a parameter.
  private static final int EXACT = 0;
  private static final int WHOLE_NUMBER = 2;
  private static final int SUBTYPE = 4;
  private static final int OTHER_NUMBER = 10;
  private static final int CONSTANT = 15;
  private static final int CONVERTED = 20;
  private static final int PRINTED = 30;
  private static final int IMPOSSIBLE = 1_000_000;

  private Overloads() {}

  static Method choose(List<Method> candidates, @Nullable Object[] arguments) {
    var nearest = new ArrayList<Method>(1);
    long least = IMPOSSIBLE - 1;
    for (Method candidate : candidates) {
      long distance = distance(candidate, arguments);
      if (distance < least) {
        least = distance;
        nearest.clear();
      }
      if (distance == least) {
        nearest.add(candidate);
      }
    }
    if (nearest.size() == 1) {
      return nearest.get(0);
    }
    for (Method method : nearest) {
      if (nearest.stream().allMatch(other -> isAsSpecific(method, other))) {
        return method;
      }
    }
    String given =
        Stream.of(arguments)
            .map(argument -> argument == null ? "null" : argument.getClass().getSimpleName())
            .collect(joining(", ", "(", ")"));
    throw new EvaluationFailure(
        nearest.isEmpty()
            ? "the arguments " + given + " do not fit " + signatures(candidates)
            : "the arguments " + given + " are ambiguous: they could mean " + signatures(nearest));
  }

  /** Converts arguments to a method's parameters, by the rules of EL. */
  static Object[] convert(ELContext context, Method method, @Nullable Object[] arguments) {
    Class<?>[] types = method.getParameterTypes();
    var converted = new Object[types.length];
    int fixed = spreads(method, arguments) ? types.length - 1 : types.length;
    for (int i = 0; i < fixed; i++) {
      converted[i] = convert(context, arguments[i], types[i]);
    }
    if (fixed < types.length) {
      Class<?> element = types[fixed].getComponentType();
      converted[fixed] = Array.newInstance(element, arguments.length - fixed);
      for (int i = fixed; i < arguments.length; i++) {
        Array.set(converted[fixed], i - fixed, convert(context, arguments[i], element));
      }
    }
    return converted;
  }

  private static @Nullable Object convert(
      ELContext context, @Nullable Object value, Class<?> type) {
    // EL would turn null into "", and a bean could not tell a missing text from an empty one.
    if (value == null ? !type.isPrimitive() : type.isInstance(value)) {
      return value;
    } else if (value instanceof Number && type == BigDecimal.class) {
      return new BigDecimal(value.toString()); // EL would make 0.1000000000000000055... of 0.1.
    }
    Object converted = context.convertToType(value, type);
    if (value instanceof Number given
        && converted instanceof Number result
        && isWhole(result.getClass())
        && result.doubleValue() != given.doubleValue()) {
      throw new EvaluationFailure(given + " does not fit a parameter of type " + type.getName());
    }
    return converted;
  }

  /** Tells whether the last arguments must be gathered into the method's array. */
  private static boolean spreads(Method method, @Nullable Object[] arguments) {
    int last = method.getParameterCount() - 1;
    return method.isVarArgs()
        && !(arguments.length == last + 1
            && method.getParameterTypes()[last].isInstance(arguments[last]));
  }

  private static long distance(Method method, @Nullable Object[] arguments) {
    boolean spreads = spreads(method, arguments);
    int fixed = method.getParameterCount() - (spreads ? 1 : 0);
    if (spreads ? arguments.length < fixed : arguments.length != fixed) {
      return IMPOSSIBLE;
    }
    Class<?>[] types = method.getParameterTypes();
    long sum = spreads ? OTHER_NUMBER : 0;
    for (int i = 0; i < arguments.length; i++) {
      sum += distance(arguments[i], i < fixed ? types[i] : types[fixed].getComponentType());
    }
    return sum;
  }

  private static int distance(@Nullable Object argument, Class<?> parameter) {
    if (argument == null) {
      return parameter.isPrimitive() ? CONVERTED : SUBTYPE;
    }
    Class<?> type =
        parameter.isPrimitive() ? MethodType.methodType(parameter).wrap().returnType() : parameter;
    if (type == argument.getClass()) {
      return parameter.isPrimitive() ? EXACT + 1 : EXACT;
    } else if (type.isInstance(argument)) {
      return SUBTYPE;
    } else if (argument instanceof Number && Number.class.isAssignableFrom(type)) {
      return distanceOfNumber(argument.getClass(), type);
    } else if (argument instanceof LambdaExpression) {
      return type.isAnnotationPresent(FunctionalInterface.class) ? CONVERTED : IMPOSSIBLE;
    } else if (argument instanceof String) {
      if (type.isEnum()) {
        return CONSTANT;
      }
      boolean parsable =
          Number.class.isAssignableFrom(type) || type == Boolean.class || type == Character.class;
      return parsable ? CONVERTED : IMPOSSIBLE;
    }
    return type == String.class ? PRINTED : IMPOSSIBLE;
  }

  /** EL's whole numbers are Long, where Java's are int: list.remove(0) must still mean an index. */
  private static int distanceOfNumber(Class<?> from, Class<?> to) {
    if (isWhole(to)) {
      return !isWhole(from) ? CONVERTED : to == Long.class ? WHOLE_NUMBER : WHOLE_NUMBER + 1;
    }
    return to == BigDecimal.class
        ? OTHER_NUMBER
        : to == Double.class ? OTHER_NUMBER + 1 : OTHER_NUMBER + 2;
  }

  private static boolean isWhole(Class<?> type) {
    return type == Long.class
        || type == Integer.class
        || type == Short.class
        || type == Byte.class
        || type == BigInteger.class;
  }

  private static boolean isAsSpecific(Method method, Method other) {
    Class<?>[] types = method.getParameterTypes();
    Class<?>[] others = other.getParameterTypes();
    return types.length == others.length
        && IntStream.range(0, types.length).allMatch(i -> others[i].isAssignableFrom(types[i]));
  }

  private static String signatures(List<Method> methods) {
    return methods.stream()
        .map(
            method ->
                Stream.of(method.getParameterTypes())
                    .map(Class::getSimpleName)
                    .collect(joining(", ", method.getName() + "(", ")")))
        .sorted()
        .collect(joining(" or "));
  }
}
