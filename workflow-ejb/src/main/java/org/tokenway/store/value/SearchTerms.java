package org.tokenway.store.value;

import static java.util.Objects.requireNonNull;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Base64;
import java.util.Date;
import org.jspecify.annotations.Nullable;

/**
 * The words by which SQL finds variables and candidates. They hold only {@code [A-Za-z0-9_:~-]}, so
 * a column can list them between spaces. Databases hold them: their form must never change.
 *
 * <p>A variable's term is the {@link #prefix} of its name, one character for the kind of value, and
 * a key of that value.
 */
public final class SearchTerms {
  private static final int NAME_HASH_LENGTH = 10;
  private static final int HASH_LENGTH = 16;
  private static final String UNSEARCHABLE = "x";

  private SearchTerms() {}

  /** Returns the eleven characters with which every term of a variable of that name begins. */
  public static String prefix(String name) {
    return digest(name, NAME_HASH_LENGTH) + ':';
  }

  /**
   * Returns a term that two {@linkplain #isSearchable searchable} values share exactly when they
   * are equal. Numbers are compared by value, and points in time by instant, whatever their types.
   */
  public static String term(String name, @Nullable Object value) {
    return prefix(name) + kindAndKey(value);
  }

  /** Returns sixteen characters that stand for a text. They never include a colon. */
  public static String hash(String text) {
    return digest(text, HASH_LENGTH);
  }

  /** Tells whether a term identifies this value. All other values of a variable share one term. */
  public static boolean isSearchable(@Nullable Object value) {
    return value == null
        || value instanceof Enum
        || (Scalar.of(value) != null && !(value instanceof byte[]));
  }

  /**
   * Tells whether the terms of this value's kind sort, in ASCII order, as their values do. Text
   * after a space does not disturb that order.
   */
  public static boolean isOrdered(Object value) {
    return orderedKindAndKey(value) != null;
  }

  private static String kindAndKey(@Nullable Object value) {
    if (value == null) {
      return "z";
    } else if (value instanceof String text) {
      return 's' + hash(text);
    } else if (value instanceof Boolean flag) {
      return flag ? "b1" : "b0";
    } else if (value instanceof Enum<?> constant) {
      return 'e' + hash(constant.getDeclaringClass().getName() + ' ' + constant.name());
    } else if (!isSearchable(value)) {
      return UNSEARCHABLE;
    }
    String ordered = orderedKindAndKey(value);
    if (ordered != null) {
      return ordered;
    }
    // Float's NaN and Double's are one value.
    int type = value instanceof Number ? 0 : requireNonNull(Scalar.of(value)).tag();
    return 'o' + hash(type + " " + value);
  }

  private static @Nullable String orderedKindAndKey(Object value) {
    if (Scalar.of(value) == null) {
      return null;
    } else if (value instanceof Number number) {
      return isNaN(number) ? null : 'n' + OrderedKeys.ofNumber(number);
    } else if (value instanceof LocalDate date) {
      return 'd' + OrderedKeys.ofLong(date.toEpochDay());
    } else if (value instanceof LocalDateTime time) {
      return 'l' + OrderedKeys.ofInstant(time.toInstant(ZoneOffset.UTC));
    }
    Instant instant = instantOf(value);
    return instant == null ? null : 't' + OrderedKeys.ofInstant(instant);
  }

  private static boolean isNaN(Number number) {
    return (number instanceof Double d && d.isNaN()) || (number instanceof Float f && f.isNaN());
  }

  @SuppressWarnings("JavaUtilDate") // Applications store dates.
  private static @Nullable Instant instantOf(Object value) {
    if (value instanceof Instant instant) {
      return instant;
    } else if (value instanceof OffsetDateTime time) {
      return time.toInstant();
    } else if (value instanceof ZonedDateTime time) {
      return time.toInstant();
    } else if (value instanceof java.sql.Timestamp time) {
      return time.toInstant();
    }
    // java.sql.Date and Time refuse toInstant().
    return value instanceof Date date ? Instant.ofEpochMilli(date.getTime()) : null;
  }

  private static String digest(String text, int length) {
    var bytes = new ByteWriter();
    bytes.writeString(text);
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(bytes.toByteArray());
      return Base64.getUrlEncoder().encodeToString(digest).substring(0, length);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256", e);
    }
  }
}
