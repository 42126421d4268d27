package org.tokenway.behavior.code;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Expression;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.kernel.Execution;

/** Injects a model's field into a delegate: as an {@link Expression}, or evaluated as a string. */
final class Fields {
  private Fields() {}

  static boolean isProxy(Object bean) {
    return bean.getClass().isSynthetic()
        || bean.getClass().getName().matches(".*(\\$Proxy|\\$\\$|__EJB).*");
  }

  static void inject(Object delegate, String name, Expression value, Execution execution)
      throws ReflectiveOperationException {
    for (Method setter : delegate.getClass().getMethods()) {
      if (setter.getName().equalsIgnoreCase("set" + name)
          && setter.getParameterCount() == 1
          && accepts(setter.getParameterTypes()[0], setter.getModifiers())) {
        setter.setAccessible(true);
        setter.invoke(delegate, as(setter.getParameterTypes()[0], value, execution));
        return;
      }
    }
    for (Class<?> type = delegate.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (field.getName().equals(name) && accepts(field.getType(), field.getModifiers())) {
          field.setAccessible(true);
          field.set(delegate, as(field.getType(), value, execution));
          return;
        }
      }
    }
    throw new ProcessEngineException(
        "%s has no setter or field '%s' of the type %s or String, for the field of %s"
            .formatted(
                delegate.getClass().getName(),
                name,
                Expression.class.getName(),
                execution.place()));
  }

  private static boolean accepts(Class<?> type, int modifiers) {
    return !Modifier.isStatic(modifiers) && (type == Expression.class || type == String.class);
  }

  private static @Nullable Object as(Class<?> type, Expression value, Execution execution) {
    return type == Expression.class ? value : Objects.toString(value.getValue(execution), null);
  }
}
