package org.tokenway.store.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Instant;

/** Text that sorts, in ASCII order, as the numbers and times that it stands for. */
final class OrderedKeys {
  /** Numbers that agree in this many digits stay distinct, but sort in no particular order. */
  private static final int ORDERED_DIGITS = 56;

  private OrderedKeys() {}

  /** Returns a letter for sign and length, then the digits. No such key begins another. */
  static String ofLong(long value) {
    String digits = Long.toString(value < 0 ? ~value : value);
    return value < 0
        ? (char) ('Z' - digits.length()) + complement(digits)
        : (char) ('a' + digits.length()) + digits;
  }

  static String ofInstant(Instant instant) {
    long seconds = instant.getEpochSecond();
    String fraction = Integer.toString(1_000_000_000 + instant.getNano()).substring(1);
    return ofLong(seconds) + withoutTrailingZeros(fraction);
  }

  /** Returns one of five ranges, from minus to plus infinity, then exponent and digits. */
  static String ofNumber(Number number) {
    if (number instanceof Double || number instanceof Float) {
      double value = number.doubleValue();
      if (Double.isInfinite(value)) {
        return value < 0 ? "0" : "4";
      }
      return ofDecimal(shortestDecimal(value, number instanceof Float));
    } else if (number instanceof BigDecimal decimal) {
      return ofDecimal(decimal);
    } else if (number instanceof BigInteger integer) {
      return ofDecimal(new BigDecimal(integer));
    }
    return ofDecimal(BigDecimal.valueOf(number.longValue()));
  }

  private static String ofDecimal(BigDecimal value) {
    if (value.signum() == 0) {
      return "2";
    }
    BigInteger unscaled = value.unscaledValue().abs();
    String allDigits =
        unscaled.bitLength() < Long.SIZE
            ? Long.toString(unscaled.longValue())
            : unscaled.toString();
    long exponent = (long) allDigits.length() - value.scale();
    String digits = withoutTrailingZeros(allDigits);
    String rest = "";
    if (digits.length() > ORDERED_DIGITS) {
      rest = '-' + SearchTerms.hash(digits);
      digits = digits.substring(0, ORDERED_DIGITS);
    }
    // Below zero more digits mean less, so there the end must sort after every digit.
    return value.signum() > 0
        ? '3' + ofLong(exponent) + digits + rest
        : '1' + ofLong(-exponent) + complement(digits) + rest + '~';
  }

  /**
   * Returns the decimal that a person would have written for a binary fraction. Double.toString
   * would be simpler, but its digits for some values changed in Java 19.
   */
  private static BigDecimal shortestDecimal(double value, boolean isFloat) {
    var exact = new BigDecimal(value);
    for (int digits = isFloat ? 6 : 15; ; digits++) {
      BigDecimal rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
      if ((isFloat ? (double) rounded.floatValue() : rounded.doubleValue()) == value) {
        return rounded;
      }
    }
  }

  private static String withoutTrailingZeros(String digits) {
    int end = digits.length();
    while (end > 0 && digits.charAt(end - 1) == '0') {
      end--;
    }
    return digits.substring(0, end);
  }

  private static String complement(String digits) {
    char[] flipped = digits.toCharArray();
    for (int i = 0; i < flipped.length; i++) {
      flipped[i] = (char) ('0' + '9' - flipped[i]);
    }
    return new String(flipped);
  }
}
