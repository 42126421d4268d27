package org.tokenway.store.value;

import jakarta.json.bind.Jsonb;
import jakarta.json.bind.JsonbBuilder;
import jakarta.json.bind.JsonbConfig;
import java.io.IOException;
import java.io.Writer;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The classes that an application has registered, and their text: a constant's name, or JSON. */
final class VariableClasses {
  static final String HOW_TO_REGISTER = "ProcessEngineConfiguration.addVariableClass";

  private final Map<String, Class<?>> byName = new HashMap<>();
  private final Set<Class<?>> knownReadable = ConcurrentHashMap.newKeySet();
  private volatile @Nullable Jsonb jsonb;

  VariableClasses(Set<Class<?>> classes) {
    for (Class<?> type : classes) {
      // As JSON, the JDK's collections would lose the types of their elements.
      if (!(type.getPackageName().equals("java.util") && isCollection(type))) {
        byName.put(type.getName(), type);
      }
    }
  }

  static Class<?> classOf(Object value) {
    return value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
  }

  boolean contains(Class<?> type) {
    return type.equals(byName.get(type.getName()));
  }

  /** Returns the text of a value, or null as soon as it is longer than the limit. */
  @Nullable String toText(Object value, int maxLength) {
    if (value instanceof Enum<?> constant) {
      return constant.name();
    }
    var json = new BoundedText(maxLength);
    try {
      jsonb().toJson(value, json);
    } catch (RuntimeException e) {
      if (json.overflowed) {
        return null;
      }
      throw e;
    }
    String text = json.text.toString();
    // JSON-B writes classes that it cannot construct. Better to say so now than at the next step.
    if (!knownReadable.contains(value.getClass())) {
      if (text.equals("{}") && hasState(value.getClass())) {
        throw new IllegalArgumentException("It has no public fields or getters");
      }
      fromText(value.getClass().getName(), text);
      knownReadable.add(value.getClass());
    }
    return text;
  }

  Object fromText(String className, String text) {
    Class<?> type = byName.get(className);
    if (type == null) {
      throw new IllegalArgumentException(
          "Its class " + className + " is not registered. Register it with " + HOW_TO_REGISTER);
    }
    if (!type.isEnum()) {
      return jsonb().fromJson(text, type);
    }
    for (Object constant : type.getEnumConstants()) {
      if (((Enum<?>) constant).name().equals(text)) {
        return constant;
      }
    }
    throw new IllegalArgumentException(className + " has no constant " + text);
  }

  /** Starts JSON-B on first use, since it is slow to start and most engines never need it. */
  private Jsonb jsonb() {
    Jsonb started = jsonb;
    return started != null ? started : startJsonb();
  }

  private synchronized Jsonb startJsonb() {
    if (jsonb == null) {
      // Without its nulls, a field with an initial value would come back with that value.
      jsonb = JsonbBuilder.create(new JsonbConfig().withNullValues(true));
    }
    return jsonb;
  }

  private static boolean hasState(Class<?> type) {
    return !isCollection(type)
        && Stream.of(type.getDeclaredFields())
            .anyMatch(
                field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0);
  }

  private static boolean isCollection(Class<?> type) {
    return Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
  }

  private static final class BoundedText extends Writer {
    private final StringBuilder text = new StringBuilder();
    private final int maxLength;
    private boolean overflowed;

    BoundedText(int maxLength) {
      this.maxLength = maxLength;
    }

    @Override
    public void write(char[] chars, int offset, int length) throws IOException {
      if (length > maxLength - text.length()) {
        overflowed = true;
        throw new IOException("Longer than " + maxLength + " characters");
      }
      text.append(chars, offset, length);
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }
}
