package org.tokenway.behavior.form;

import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads numbers strictly. NumberFormat would skip a group separator wherever it stands. */
final class Numbers {
  /** On either side of the point. Every double has fewer. */
  private static final int MAX_DIGITS = 400;

  private static final Pattern PLAIN = Pattern.compile("[+-]?\\d*\\.?\\d+([eE][+-]?\\d{1,3})?");
  private static final Pattern PLAIN_WHOLE = Pattern.compile("[+-]?\\d+");

  private Numbers() {}

  static BigDecimal parse(String typed, @Nullable Locale locale, boolean withFraction) {
    if (typed.length() <= 3 * MAX_DIGITS) {
      String text = Typing.plain(typed);
      if (locale != null) {
        return local(text, locale, withFraction);
      } else if ((withFraction ? PLAIN : PLAIN_WHOLE).matcher(text).matches()) {
        return bounded(new BigDecimal(text));
      }
    }
    throw unreadable(locale, withFraction);
  }

  private static BigDecimal local(String text, Locale locale, boolean withFraction) {
    var symbols = DecimalFormatSymbols.getInstance(locale);
    String group = "(?: |" + quoted(symbols.getGroupingSeparator()) + ")";
    // India groups all but the last three digits in twos.
    String lakhs = locale.getCountry().equals("IN") ? "|[1-9]\\d?(?:,\\d\\d)+,\\d{3}" : "";
    Matcher parts =
        Pattern.compile(
                "([+-]?)(\\d*|[1-9]\\d{0,2}(?:%s\\d{3})+%s)(?:%s(\\d+))?"
                    .formatted(group, lakhs, quoted(symbols.getDecimalSeparator())))
            .matcher(text);
    if (!parts.matches() || (parts.group(3) == null ? parts.group(2).isEmpty() : !withFraction)) {
      throw unreadable(locale, withFraction);
    }
    String fraction = parts.group(3) == null ? "" : "." + parts.group(3);
    return bounded(
        new BigDecimal(parts.group(1) + parts.group(2).replaceAll("\\D", "") + fraction));
  }

  private static String quoted(char symbol) {
    return Pattern.quote(Typing.plain(String.valueOf(symbol)));
  }

  static BigDecimal of(@Nullable Number number) {
    try {
      return bounded(
          number instanceof BigDecimal exact ? exact : new BigDecimal(String.valueOf(number)));
    } catch (NumberFormatException notFinite) {
      throw Refusal.unreadable("must be a number");
    }
  }

  private static BigDecimal bounded(BigDecimal number) {
    if (number.scale() > MAX_DIGITS || (long) number.precision() - number.scale() > MAX_DIGITS) {
      throw Refusal.unreadable("has more than " + MAX_DIGITS + " digits");
    }
    return number.scale() < 0 ? number.setScale(0) : number;
  }

  private static Refusal unreadable(@Nullable Locale locale, boolean withFraction) {
    BigDecimal example = new BigDecimal(withFraction ? "1234.5" : "1234");
    return Refusal.unreadable(
        "must be a %s such as %s"
            .formatted(
                withFraction ? "number" : "whole number",
                locale == null ? example : NumberFormat.getInstance(locale).format(example)));
  }
}
