package org.tokenway.web.frame;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.math.BigDecimal;
import java.sql.Time;
import java.text.NumberFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Date;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.TaskInfo;

/** Writes values as the visitor reads them. */
@Named("tokenwayFormats")
@RequestScoped
public class Formats {
  private static final int LONGEST_VALUE = 2_000;
  private static final int MOST_DECIMALS = 340;

  @Inject private Visitor visitor;
  @Inject private Texts texts;

  public String time(@Nullable Instant time) {
    String pattern = texts.getAll().getString("format.time");
    DateTimeFormatter format =
        pattern.isEmpty()
            ? DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
            : DateTimeFormatter.ofPattern(pattern);
    return time == null
        ? ""
        : format.withLocale(visitor.getLocale()).format(time.atZone(visitor.getZone()));
  }

  public String duration(Duration length) {
    if (length.toDays() > 1) {
      return texts.get("duration.days", length.toDays());
    }
    return length.toHours() > 0
        ? texts.get("duration.hours", length.toHours())
        : texts.get("duration.minutes", Math.max(0, length.toMinutes()));
  }

  public boolean isPast(@Nullable Instant time) {
    return time != null && time.isBefore(Instant.now());
  }

  public String size(long bytes) {
    return texts.get("size.kilobytes", (bytes + 999) / 1000);
  }

  /** Returns the key of the text and style for a task's priority. */
  public String priority(int priority) {
    return priority == TaskInfo.DEFAULT_PRIORITY
        ? "normal"
        : priority > TaskInfo.DEFAULT_PRIORITY ? "high" : "low";
  }

  /** Writes any variable's value. A long one is cut short. */
  public String value(@Nullable Object value) {
    if (value instanceof Number number) {
      return number(number);
    } else if (value instanceof Boolean answer) {
      return texts.get(answer ? "yes" : "no");
    } else if (value instanceof LocalDate date) {
      return DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM)
          .withLocale(visitor.getLocale())
          .format(date);
    } else if (value instanceof Instant time) {
      return time(time);
    } else if (value instanceof java.sql.Date day) {
      return value(day.toLocalDate());
    } else if (value instanceof Date time && !(value instanceof Time)) {
      return time(time.toInstant());
    } else if (value instanceof byte[] bytes) {
      return size(bytes.length);
    }
    return shortened(Objects.toString(value, ""), LONGEST_VALUE);
  }

  /** Shows how the visitor is to write decimals. */
  public String exampleNumber() {
    return number(new BigDecimal("1234.50"));
  }

  private String number(Number number) {
    NumberFormat format = NumberFormat.getInstance(visitor.getLocale());
    format.setMaximumFractionDigits(MOST_DECIMALS);
    if (number instanceof BigDecimal exact) {
      format.setMinimumFractionDigits(Math.min(exact.scale(), MOST_DECIMALS));
    }
    return format.format(number instanceof Float ? Double.valueOf(number.toString()) : number);
  }

  public static String shortened(String text, int most) {
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most)) + "…";
  }
}
