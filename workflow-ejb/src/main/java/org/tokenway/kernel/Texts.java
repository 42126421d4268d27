package org.tokenway.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Base64;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.LimitExceededException;

/** Refuses, by name, the text that some database could not store or index. */
public final class Texts {
  /** The most characters in a name, key or id that can be searched for. */
  public static final int MAX_NAME_LENGTH = 255;

  private static final int MAX_REMARK_LENGTH = 100_000;

  private Texts() {}

  /** Checks that an argument is there. */
  public static <T> T required(String what, @Nullable T value) {
    if (value == null) {
      throw new InvalidArgumentException(what + " is required, but was null");
    }
    return value;
  }

  /** Checks a name, key or id. */
  public static String name(String what, @Nullable String name) {
    String given = required(what, name);
    if (given.isBlank()) {
      throw new InvalidArgumentException(what + " must not be blank");
    }
    optionalName(what, given);
    return given;
  }

  /** Checks a name, key or id that may be missing. */
  public static @Nullable String optionalName(String what, @Nullable String name) {
    if (name != null && name.codePointCount(0, name.length()) > MAX_NAME_LENGTH) {
      throw new LimitExceededException(
          what + " is longer than the limit of " + MAX_NAME_LENGTH + " characters");
    }
    return text(what, name);
  }

  /** Checks text of any length. */
  public static @Nullable String text(String what, @Nullable String text) {
    for (int at = 0; text != null && at < text.length(); ) {
      int character = text.codePointAt(at);
      if (!isStorable(character)) {
        throw new InvalidArgumentException(
            "%s contains U+%04X at position %d, which cannot be stored"
                .formatted(what, character, at + 1));
      }
      at += Character.charCount(character);
    }
    return text;
  }

  /** Makes text storable that must not be refused, such as the message of a failure. */
  public static String mended(String text, int maxLength) {
    var mended = new StringBuilder();
    text.codePoints()
        .limit(maxLength)
        .forEach(c -> mended.appendCodePoint(isStorable(c) ? c : 0xFFFD));
    return mended.toString();
  }

  /** Returns the SHA-256 of text, in Base64. */
  public static String digest(String text) {
    try {
      return Base64.getUrlEncoder()
          .withoutPadding()
          .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    } catch (GeneralSecurityException failure) {
      throw new IllegalStateException("Every Java runtime has SHA-256", failure);
    }
  }

  private static boolean isStorable(int character) {
    return character != 0
        && (character < Character.MIN_SURROGATE || character > Character.MAX_SURROGATE);
  }

  /** Checks the length of a comment or reason, which may have any characters. */
  public static @Nullable String remark(String what, @Nullable String remark) {
    if (remark != null && remark.length() > MAX_REMARK_LENGTH) {
      throw new LimitExceededException(
          what + " is longer than the limit of " + MAX_REMARK_LENGTH + " characters");
    }
    return remark;
  }
}
