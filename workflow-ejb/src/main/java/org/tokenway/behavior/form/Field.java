package org.tokenway.behavior.form;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.FormType;
import org.tokenway.api.VariableScope;
import org.tokenway.model.FormField;

/**
 * A field of a form, compiled.
 *
 * @param id what a submission calls it
 * @param label what people call it
 * @param storage its type, and the class of its variable
 * @param variable the variable that holds its value
 * @param computed gives its value in place of the variable
 * @param initial gives its value while the variable is not set
 * @param datePattern one more way to write its date
 * @param access what a user may and must do with it
 * @param options the labels of a choice, by their ids
 * @param rules what a value must meet
 */
public record Field(
    String id,
    String label,
    Storage storage,
    String variable,
    @Nullable Function<VariableScope, @Nullable Object> computed,
    @Nullable Function<VariableScope, @Nullable Object> initial,
    @Nullable String datePattern,
    FormField.Access access,
    Map<String, String> options,
    Rules rules) {

  public FormType type() {
    return storage.type();
  }

  /** Returns the same field, for users to see but not to change. */
  public Field readOnly() {
    var shown = new FormField.Access(access.readable(), false, false);
    return new Field(
        id, label, storage, variable, computed, initial, datePattern, shown, options, rules);
  }

  public Field withoutDefault() {
    return new Field(
        id, label, storage, variable, computed, null, datePattern, access, options, rules);
  }

  Field with(Rules others) {
    return new Field(
        id, label, storage, variable, computed, initial, datePattern, access, options, others);
  }

  /** Writes an object of a type's class in plain notation. */
  public static String textOf(Object value) {
    return value instanceof BigDecimal number ? number.toPlainString() : value.toString();
  }

  /**
   * Makes an object of the type's class from text, or from an object of a like class. Of a file,
   * that is the id.
   *
   * @param locale how the text writes numbers and dates; null for plain notation
   * @param zone where an instant has its date
   * @return null for nothing but spaces
   * @throws Refusal if it is no such value
   */
  public @Nullable Object read(@Nullable Object given, @Nullable Locale locale, ZoneId zone) {
    if (given == null) {
      return null;
    } else if (given instanceof CharSequence typed) {
      String text = Typing.trimmed(typed.toString());
      return text.isEmpty() ? null : parse(text, locale);
    }
    return switch (type()) {
      case WHOLE_NUMBER, DECIMAL ->
          storage.fit(Numbers.of(given instanceof Number number ? number : null));
      case DATE -> Dates.inRange(dateOf(given, zone));
      case TEXT, LONG_TEXT, BOOLEAN, CHOICE, FILE -> parse(given.toString(), null);
    };
  }

  private Object parse(String text, @Nullable Locale locale) {
    return switch (type()) {
      case TEXT, LONG_TEXT, FILE -> text.replace("\r\n", "\n").replace('\r', '\n');
      case WHOLE_NUMBER, DECIMAL ->
          storage.fit(Numbers.parse(text, locale, type() == FormType.DECIMAL));
      case DATE -> Dates.parse(text, locale, datePattern);
      case BOOLEAN -> answer(text);
      case CHOICE -> option(text);
    };
  }

  private static @Nullable LocalDate dateOf(Object given, ZoneId zone) {
    if (given instanceof Date old) {
      // The subclass in java.sql has no toInstant.
      @SuppressWarnings("JavaUtilDate")
      long millis = old.getTime();
      return dateOf(Instant.ofEpochMilli(millis), zone);
    } else if (given instanceof Instant instant) {
      return Math.abs(instant.getEpochSecond()) < Dates.FAR_SECONDS
          ? LocalDate.ofInstant(instant, zone)
          : null;
    }
    return given instanceof TemporalAccessor time ? time.query(TemporalQueries.localDate()) : null;
  }

  private static boolean answer(String text) {
    return switch (Typing.plain(text).toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on", "1", "是" -> true;
      case "false", "no", "off", "0", "否" -> false;
      default -> throw Refusal.unreadable("must be true or false");
    };
  }

  private String option(String text) {
    if (options.containsKey(text)) {
      return text;
    }
    String plain = Typing.plain(text);
    List<String> meant =
        options.keySet().stream().filter(id -> Typing.plain(id).equalsIgnoreCase(plain)).toList();
    if (meant.size() != 1) {
      throw Refusal.unreadable("must be one of " + options.keySet());
    }
    return meant.get(0);
  }
}
