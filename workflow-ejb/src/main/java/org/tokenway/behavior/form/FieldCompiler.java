package org.tokenway.behavior.form;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Expression;
import org.tokenway.api.FormType;
import org.tokenway.api.VariableScope;
import org.tokenway.kernel.Texts;
import org.tokenway.model.FormField;
import org.tokenway.model.FormField.Access;

/**
 * Compiles one field, of either notation. Whatever would not be enforced as written is an error.
 *
 * @param model the field
 * @param errors told of each error, as a sentence
 * @param warnings told of each warning
 */
public record FieldCompiler(FormField model, Consumer<String> errors, Consumer<String> warnings) {
  private static final Pattern LONE_NAME =
      Pattern.compile(
          "\\s*[$#]\\{\\s*(?!(?:authenticatedUserId|true|false|null)\\b)(\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+)\\s*}\\s*");
  private static final ZonedDateTime SAMPLE = ZonedDateTime.parse("2030-11-23T10:15:30Z");

  /**
   * Compiles a field of a BPMN model.
   *
   * @param expressions parses its expressions
   */
  public Field compile(Function<String, Expression> expressions) {
    Function<String, Function<VariableScope, @Nullable Object>> parsed =
        text -> expressions.apply(text)::getValue;
    String variable = given(model.variable());
    String expression = variable == null ? given(model.expression()) : null;
    Matcher name = LONE_NAME.matcher(requireNonNullElse(expression, ""));
    if (name.matches() && isWritable()) {
      variable = name.group(1);
      expression = null;
    } else if (expression != null && isWritable()) {
      warn("is read-only, since its expression is not the name of a variable");
    }
    String initial = given(model.defaultValue());
    boolean constant = initial == null || !initial.matches("(?s).*[$#]\\{.*");
    return compile(
        storage(),
        requireNonNullElse(variable, model.id()),
        expression == null ? null : parsed.apply(expression),
        constant ? initial : null,
        constant ? null : parsed.apply(requireNonNull(initial)));
  }

  /** Compiles a field whose variable has its id, and whose type and default are known. */
  public Field compile(Storage storage, @Nullable Object initial) {
    return compile(storage, model.id(), null, initial, null);
  }

  private Field compile(
      Storage storage,
      String variable,
      @Nullable Function<VariableScope, @Nullable Object> computed,
      @Nullable Object constant,
      @Nullable Function<VariableScope, @Nullable Object> initial) {
    if (model.id().isBlank() || variable.length() > Texts.MAX_NAME_LENGTH) {
      refuse(
          "needs an id, and a variable's name of at most " + Texts.MAX_NAME_LENGTH + " characters");
    }
    boolean writable = isWritable() && computed == null;
    boolean required = model.access().required() || has("required");
    var field =
        new Field(
            model.id(),
            requireNonNullElse(given(model.label()), model.id()),
            storage,
            variable,
            computed,
            constant == null ? initial : scope -> constant,
            datePattern(storage),
            new Access(model.access().readable(), writable, writable && required),
            options(storage),
            Rules.NONE);
    if (storage == Storage.FILE && field.initial() != null) {
      refuse("is a file, which has no default");
    }
    try {
      field.read(constant, null, ZoneOffset.UTC);
    } catch (Refusal bad) {
      refuse("has a default that " + bad.getMessage());
    }
    return field.with(Rules.of(field, constraints(), this::refuse));
  }

  private Storage storage() {
    Storage otherwise = model.options().isEmpty() ? Storage.TEXT : Storage.CHOICE;
    String type = given(model.type());
    Optional<Storage> known = type == null ? Optional.of(otherwise) : Storage.named(type);
    if (known.isEmpty()) {
      warn("has the unknown type '" + type + "', and is taken for " + otherwise.type().getName());
    }
    return known.orElse(otherwise);
  }

  private Map<String, String> options(Storage storage) {
    var options = new LinkedHashMap<String, String>();
    for (FormField.Option option : model.options()) {
      String id = option.id().strip();
      if (id.isEmpty() || options.put(id, requireNonNullElse(given(option.label()), id)) != null) {
        refuse("has a value whose id '" + id + "' is empty or not its own");
      }
    }
    if (options.isEmpty() == (storage == Storage.CHOICE)) {
      refuse(options.isEmpty() ? "is an enum without values" : "has values, but is no enum");
    }
    return Collections.unmodifiableMap(options);
  }

  private @Nullable String datePattern(Storage storage) {
    String pattern = given(model.datePattern());
    if (pattern == null || storage.type() != FormType.DATE) {
      return null;
    }
    try {
      DateTimeFormatter format = Dates.formatter(pattern, Locale.ENGLISH);
      Dates.parse(format.format(SAMPLE), null, pattern);
      if (!format.format(SAMPLE).equals(format.format(SAMPLE.plusMinutes(61)))) {
        warn("keeps only the date, and not the time in its datePattern");
      }
      return pattern;
    } catch (IllegalArgumentException | DateTimeException | Refusal bad) {
      refuse(
          "has the datePattern '" + pattern + "', which does not give a date as dd/MM/yyyy does");
      return null;
    }
  }

  private Map<String, String> constraints() {
    var constraints = new HashMap<String, String>();
    for (FormField.Constraint constraint : model.constraints()) {
      String name = nameOf(constraint);
      if (!Rules.NAMES.contains(name) && !name.equals("required") && !name.equals("readonly")) {
        refuse(
            "has the constraint '%s', but only required, readonly and %s can be enforced"
                .formatted(constraint.name(), String.join(", ", Rules.NAMES)));
      } else if (constraints.put(name, requireNonNullElse(constraint.config(), "")) != null) {
        refuse("has the constraint " + name + " twice");
      }
    }
    return constraints;
  }

  private boolean isWritable() {
    return model.access().writable() && !has("readonly");
  }

  private boolean has(String name) {
    return model.constraints().stream().map(FieldCompiler::nameOf).anyMatch(name::equals);
  }

  private static String nameOf(FormField.Constraint constraint) {
    return constraint.name().strip().toLowerCase(Locale.ROOT);
  }

  private static @Nullable String given(@Nullable String text) {
    return text == null || text.isBlank() ? null : text.strip();
  }

  private void refuse(String predicate) {
    errors.accept("The field '" + model.id() + "' " + predicate + ".");
  }

  private void warn(String predicate) {
    warnings.accept("The field '" + model.id() + "' " + predicate + ".");
  }
}
