package org.tokenway.behavior.time;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.RetryPolicy;

/** Reads a {@code failedJobRetryTimeCycle}. */
public final class RetryCycles {
  private static final Pattern REPEATED = Pattern.compile("(?i)R(\\d{1,9})?\\s*/(.*)");

  private RetryCycles() {}

  /** Reads {@code R3/PT5M}, three attempts, or {@code PT1M,PT1H}, one retry after each pause. */
  public static RetryPolicy parse(@Nullable Object value) {
    String text = String.valueOf(value).strip();
    Matcher repeated = REPEATED.matcher(text);
    if (repeated.matches()) {
      int attempts =
          repeated.group(1) == null ? Integer.MAX_VALUE : Integer.parseInt(repeated.group(1));
      return new RetryPolicy(Math.max(1, attempts), List.of(pause(repeated.group(2))));
    }
    List<Duration> pauses = Arrays.stream(text.split(",", -1)).map(RetryCycles::pause).toList();
    return new RetryPolicy(pauses.size() + 1, pauses);
  }

  private static Duration pause(String text) {
    ZonedDateTime start = Instant.EPOCH.atZone(ZoneOffset.UTC);
    return Duration.between(start, Span.of(text).addTo(start, 1));
  }
}
