package org.tokenway.expression;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The methods and properties that expressions may use on the objects of one class. */
final class Members {
  private static final Pattern GETTER = Pattern.compile("(get|is)(\\P{Ll})(.*)");

  private final Map<String, List<Method>> methods = new HashMap<>();
  private final Map<String, Method> getters = new HashMap<>();
  private final Class<?> type;
  private final String advice;

  /**
   * Indexes methods by name and by property.
   *
   * @param type the type to name in messages
   * @param callable the methods, of which the first of each signature is kept
   * @param advice what to tell someone who asks for anything else
   */
  Members(Class<?> type, List<Method> callable, String advice) {
    this.type = type;
    this.advice = advice;
    for (Method method : callable) {
      List<Method> overloads = methods.computeIfAbsent(method.getName(), name -> new ArrayList<>());
      if (overloads.stream()
          .noneMatch(
              known -> Arrays.equals(known.getParameterTypes(), method.getParameterTypes()))) {
        overloads.add(method);
        if (method.getParameterCount() == 0 && method.getReturnType() != void.class) {
          addIfGetter(method);
        }
      }
    }
  }

  private void addIfGetter(Method method) {
    Class<?> owner = method.getDeclaringClass();
    if (owner.isRecord()
        && Stream.of(owner.getRecordComponents())
            .map(RecordComponent::getAccessor)
            .anyMatch(method::equals)) {
      getters.put(method.getName(), method);
      return;
    }
    Matcher name = GETTER.matcher(method.getName());
    if (name.matches()) {
      // As in JavaBeans: getTotal is 'total', but getURL is 'URL'.
      String rest = name.group(3);
      boolean acronym = !rest.isEmpty() && Character.isUpperCase(rest.charAt(0));
      String first = acronym ? name.group(2) : name.group(2).toLowerCase(Locale.ROOT);
      getters.putIfAbsent(first + rest, method);
    }
  }

  List<Method> methods(String name) {
    return methods.getOrDefault(name, List.of());
  }

  @Nullable Method getter(String property) {
    return getters.get(property);
  }

  EvaluationFailure lacks(String member) {
    return new EvaluationFailure(
        "%s has no %s that an expression may use. %s"
            .formatted(type.getTypeName(), member, advice));
  }
}
