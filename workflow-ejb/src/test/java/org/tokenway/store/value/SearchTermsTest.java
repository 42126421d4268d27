package org.tokenway.store.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The properties of terms on which the queries' SQL relies. */
class SearchTermsTest {
  private final RandomValues values = new RandomValues(4);

  @Test
  void termsAreShortWordsThatBeginWithThePrefix() {
    var word = Pattern.compile("[\\w-]{10}:[\\w:~-]{1,90}");
    for (int i = 0; i < 10_000; i++) {
      String name = values.text();
      assertThat(SearchTerms.term(name, values.value(1)))
          .matches(word)
          .startsWith(SearchTerms.prefix(name));
      assertThat(SearchTerms.hash(name)).matches("[\\w-]{16}");
    }
  }

  @Test
  void numbersSortByValue() {
    assertSortedAlike(
        this::exactNumber, Comparator.comparing(number -> new BigDecimal(number.toString())));
  }

  @Test
  void binaryFractionsSortByValue() {
    var random = new Random(5);
    assertSortedAlike(
        () -> Math.scalb(random.nextGaussian(), random.nextInt(-1060, 1030)),
        Comparator.<Double>naturalOrder());
    assertSortedAlike(
        () -> 1 + random.nextInt(200) * Math.ulp(1f), Comparator.<Float>naturalOrder());
  }

  @Test
  void timesSortByValue() {
    assertSortedAlike(values::instant, Comparator.naturalOrder());
    assertSortedAlike(values::localDateTime, LocalDateTime::compareTo);
    assertSortedAlike(() -> values.localDateTime().toLocalDate(), LocalDate::compareTo);
  }

  @Test
  void veryLongNumbersStayDistinctAndInTheirPlace() {
    var base = BigDecimal.TEN.pow(200);
    var above = base.add(BigDecimal.ONE);
    var numbers =
        List.of(
            Double.NEGATIVE_INFINITY,
            above.negate(),
            base.negate(),
            0,
            base,
            above,
            1e201,
            Float.POSITIVE_INFINITY);

    assertThat(numbers.stream().map(SearchTermsTest::term).toList())
        .isSorted()
        .doesNotHaveDuplicates();
    assertThat(term(above)).isNotEqualTo(term(above.add(BigDecimal.ONE))).hasSizeLessThan(101);
  }

  @Test
  @SuppressWarnings("JavaUtilDate") // Applications store dates.
  void equalValuesOfDifferentTypesShareATermAndOthersDoNot() {
    var now = Instant.parse("2026-03-01T10:00:00.120Z");
    List<List<?>> groups =
        List.of(
            List.of((byte) 1, (short) 1, 1, 1L, 1f, 1.0, BigInteger.ONE, new BigDecimal("1.00")),
            List.of(0.1f, 0.1, new BigDecimal("0.10")),
            List.of(0, -0.0, new BigDecimal("0E+5")),
            List.of(Double.valueOf("2e23"), new BigDecimal("2E+23")),
            List.of(Double.NaN, Float.NaN),
            List.of(0.1 + 0.2),
            List.of(0.3),
            List.of(
                now,
                Date.from(now),
                Timestamp.from(now),
                new java.sql.Date(now.toEpochMilli()),
                now.atOffset(ZoneOffset.ofHours(8)),
                now.atZone(ZoneId.of("America/Lima"))),
            List.of(now.plusNanos(1), Timestamp.from(now.plusNanos(1))),
            List.of(LocalDateTime.ofInstant(now, ZoneOffset.UTC)),
            List.of(Duration.ofHours(1), Duration.ofMinutes(60)),
            List.of("PT1H"),
            List.of("1"),
            List.of("true"),
            List.of(true),
            List.of(false),
            List.of(""),
            List.of("?"),
            List.of("\uD800"),
            List.of("\uD801"),
            List.of("DAYS"),
            List.of(ChronoUnit.DAYS),
            List.of(TimeUnit.DAYS),
            List.of(new UUID(0, 1)),
            List.of(new UUID(0, 2)),
            Collections.singletonList(null));

    assertThat(groups)
        .allSatisfy(
            group ->
                assertThat(group)
                    .allMatch(SearchTerms::isSearchable)
                    .map(SearchTermsTest::term)
                    .containsOnly(term(group.get(0))))
        .map(group -> term(group.get(0)))
        .doesNotHaveDuplicates();
  }

  @Test
  void collectionsBytesAndObjectsAreNotSearchable() {
    assertThat(List.of(List.of(1), Map.of(), new byte[1], new Object()))
        .noneMatch(SearchTerms::isSearchable)
        .noneMatch(SearchTerms::isOrdered)
        .map(SearchTermsTest::term)
        .containsOnly(term(List.of()));
    assertThat(List.of("a", true, Double.NaN, Duration.ZERO)).noneMatch(SearchTerms::isOrdered);
  }

  @Test
  void theTermsThatDatabasesHoldDoNotChange() {
    assertThat(SearchTerms.hash("ann")).isEqualTo("4Axtsai9TP05Bw_D");
    assertThat(SearchTerms.term("v", 120)).isEqualTo("YVViB6aJI2:n3b312");
    assertThat(SearchTerms.term("v", -0.25)).isEqualTo("YVViB6aJI2:n1b074~");
    assertThat(SearchTerms.term("v", Instant.ofEpochMilli(-1500))).isEqualTo("YVViB6aJI2:tY85");
  }

  private Number exactNumber() {
    Number number = values.number();
    return number instanceof Double || number instanceof Float ? exactNumber() : number;
  }

  /** Neighbours in value order are the pairs that a wrong key would swap or merge. */
  private static <T> void assertSortedAlike(Supplier<T> source, Comparator<T> order) {
    List<T> sorted = Stream.generate(source).limit(5_000).sorted(order).toList();
    for (int i = 1; i < sorted.size(); i++) {
      T low = sorted.get(i - 1);
      T high = sorted.get(i);
      assertThat(SearchTerms.isOrdered(low)).isTrue();
      if (order.compare(low, high) == 0) {
        assertThat(term(low)).isEqualTo(term(high));
      } else {
        assertThat(term(low) + " ~~").as("%s < %s", low, high).isLessThan(term(high));
      }
    }
  }

  private static String term(Object value) {
    return SearchTerms.term("v", value);
  }
}
