package org.tokenway.store.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.MonthDay;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.UUID;

/** Seeded values of every type that a variable can have, with the extremes well represented. */
@SuppressWarnings("JavaUtilDate") // Applications store dates.
final class RandomValues {
  private final Random random;

  RandomValues(long seed) {
    random = new Random(seed);
  }

  Object value(int depth) {
    return switch (random.nextInt(depth > 0 ? 10 : 7)) {
      case 0 -> text();
      case 1, 2 -> number();
      case 3 -> pointInTime();
      case 4 -> otherTime();
      case 5 -> oneOf(null, true, false, (char) random.nextInt());
      case 6 -> new UUID(random.nextLong(), random.nextLong());
      case 7 -> elements(depth);
      case 8 -> new LinkedHashSet<>(elements(depth));
      default -> {
        var map = new LinkedHashMap<Object, Object>();
        elements(depth).forEach(key -> map.put(key, value(depth - 1)));
        yield map;
      }
    };
  }

  private List<Object> elements(int depth) {
    var list = new ArrayList<Object>();
    for (int left = random.nextInt(5); left > 0; left--) {
      list.add(value(depth - 1));
    }
    return list;
  }

  String text() {
    var text = new StringBuilder();
    for (int left = random.nextInt(random.nextBoolean() ? 4 : 100); left > 0; left--) {
      text.append(oneOf("a", " ", "\0", "é", "审", "😀", "\uD83D", "\uDE00", "\uFEFF", "?"));
    }
    return text.toString();
  }

  Number number() {
    long whole = whole();
    var big =
        new BigInteger(random.nextInt(170), random).multiply(BigInteger.valueOf(oneOf(1, -1)));
    return switch (random.nextInt(10)) {
      case 0 -> Byte.valueOf((byte) whole);
      case 1 -> Short.valueOf((short) whole);
      case 2 -> Integer.valueOf((int) whole);
      case 3 -> Long.valueOf(oneOf(whole, whole, Long.MIN_VALUE, Long.MAX_VALUE));
      case 4 -> Float.valueOf(Float.intBitsToFloat(random.nextInt()));
      case 5 -> Double.valueOf(Double.longBitsToDouble(random.nextLong()));
      case 6 -> big;
      case 7 -> new BigDecimal(big, random.nextInt(-400, 400));
      default -> BigDecimal.valueOf(random.nextInt(-120, 120), random.nextInt(-2, 3));
    };
  }

  Instant instant() {
    return Instant.ofEpochSecond(
        whole() / 400, oneOf(0, 500_000_000, random.nextInt(1_000_000_000)));
  }

  LocalDateTime localDateTime() {
    return LocalDateTime.ofInstant(instant(), ZoneOffset.UTC);
  }

  private Object pointInTime() {
    var timestamp = new Timestamp(whole() / 1000);
    timestamp.setNanos(random.nextInt(1_000_000_000));
    return oneOf(
        instant(),
        oneOf(Instant.MIN, Instant.MAX),
        instant().atOffset(offset()),
        instant().atZone(ZoneId.of("Europe/Berlin")),
        new Date(whole()),
        new java.sql.Date(whole()),
        new Time(whole()),
        timestamp);
  }

  private Object otherTime() {
    LocalDateTime time =
        oneOf(localDateTime(), localDateTime(), LocalDateTime.MIN, LocalDateTime.MAX);
    return oneOf(
        time,
        time.toLocalDate(),
        time.toLocalTime(),
        time.atOffset(offset()),
        time.toLocalTime().atOffset(offset()),
        Year.from(time),
        YearMonth.from(time),
        MonthDay.from(time),
        Month.from(time),
        DayOfWeek.from(time),
        offset(),
        ZoneId.of("Asia/Shanghai"),
        Duration.ofSeconds(whole(), random.nextInt(1_000_000_000)),
        Period.of((int) whole(), (int) whole(), (int) whole()));
  }

  private ZoneOffset offset() {
    return ZoneOffset.ofTotalSeconds(random.nextInt(-18 * 3600, 18 * 3600));
  }

  private long whole() {
    return random.nextLong() >> random.nextInt(64);
  }

  @SafeVarargs
  private <T> T oneOf(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
