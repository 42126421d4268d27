package org.tokenway.form;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.text.NumberFormat;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tokenway.api.FieldProblem;
import org.tokenway.api.FormProperty;
import org.tokenway.api.InvalidFormException;
import org.tokenway.api.StartFormSubmission;

/** How typed text and objects become variables. */
class FieldValuesTest extends FormTest {
  @BeforeEach
  void defineOneFieldOfEachType() {
    define(
        Stream.of("string", "TextArea", "long", "integer", "decimal", "double", "date", "boolean")
                .map(type -> field(type.toLowerCase(Locale.ROOT), "type='" + type + "'"))
                .collect(joining())
            + field("dmy", "type='date' datePattern='dd/MM/yyyy'")
            + field("short", "type='date' datePattern='dd.MM.yy'")
            + field("packed", "type='date' datePattern='yyyyMMdd'")
            + "<x:formProperty id='enum' type='enum'><x:value id='red'/><x:value id='ab'/><x:value id='AB'/></x:formProperty>",
        "");
  }

  private Object read(String field, String language, Object given) {
    StartFormSubmission form = forms().fillStartForm(definition, Map.of(field, given));
    if (!language.isEmpty()) {
      form.locale(Locale.forLanguageTag(language));
    }
    try {
      return runtime().getVariable(form.submit().getId(), field);
    } catch (InvalidFormException refused) {
      return refused.getProblems().get(0).kind();
    }
  }

  @Test
  void textIsReadAsPeopleTypeItOrRefused() {
    String cases =
        """
        decimal|en|1,234.50|1234.50
        decimal|de|1.234,5|1234.5
        decimal|de|1.500|1500
        decimal|fr|1\u202f234,5|1234.5
        decimal|fr|\u00a01\u00a0234 567,5\u00a0|1234567.5
        decimal|de-CH|1'234.5|1234.5
        decimal|en-IN|12,34,567|1234567
        decimal|zh-CN|－１，２３４。５\u3000|-1234.5
        decimal|sv|−,5|-0.5
        decimal||1.5E3|1500
        decimal|en|1,5|UNREADABLE
        decimal|de|1.5|UNREADABLE
        decimal|en|0,500|UNREADABLE
        decimal|en|1,23,456|UNREADABLE
        decimal|en|12 euros|UNREADABLE
        decimal|en|10²|UNREADABLE
        decimal|en|-|UNREADABLE
        decimal||1,234|UNREADABLE
        decimal||1e999999999|UNREADABLE
        decimal||1e999|UNREADABLE
        double||NaN|UNREADABLE
        double||1e350|TOO_LARGE
        long|en|+1,000|1000
        long|en|1.000|UNREADABLE
        long||9223372036854775808|TOO_LARGE
        integer||-2147483649|TOO_SMALL
        date|en-US|1/2/2027|2027-01-02
        date|en-GB|01/02/2027|2027-02-01
        date|de|2. 1. 2027|2027-01-02
        date|de|2027-01-02|2027-01-02
        date|de|2. januar 2027|2027-01-02
        date|en|jan 2, 2027|2027-01-02
        date|zh-CN|2027年1月2日|2027-01-02
        date|zh-CN|２０２７／１／２|2027-01-02
        date|zh-CN|1/2/2027|UNREADABLE
        date|de|31.2.2027|UNREADABLE
        date|en|Feb 31, 2027|UNREADABLE
        date|en|1/2/27|UNREADABLE
        date|en|Jan 2, 27|UNREADABLE
        date|en|2027-01-02x|UNREADABLE
        date||1/2/2027|UNREADABLE
        date||2027-02-29|UNREADABLE
        dmy||1/2/2027|2027-02-01
        dmy||2027-01-02|2027-01-02
        dmy||31/04/2027|UNREADABLE
        dmy|en-US|13/02/2027|2027-02-13
        dmy|en-US|01/02/2027|UNREADABLE
        short||01.02.2027|2027-02-01
        short||01.02.27|UNREADABLE
        packed||20270102|2027-01-02
        boolean||TRUE|true
        boolean|zh|否|false
        boolean||maybe|UNREADABLE
        enum|| RED |red
        enum||AB|AB
        enum||Ab|UNREADABLE
        enum||blue|UNREADABLE
        string||\u00a0${1+1} １\t|${1+1} １
        string||\u3000|null
        """;
    SoftAssertions.assertSoftly(
        softly ->
            cases
                .lines()
                .map(line -> line.split("\\|", -1))
                .forEach(
                    row ->
                        softly
                            .assertThat(String.valueOf(read(row[0], row[1], row[2])))
                            .as(String.join("|", row))
                            .isEqualTo(row[3])));
    assertThat(read("textarea", "", "a\r\n b\rc\r\n")).isEqualTo("a\n b\nc");
    assertThat(
            List.of(
                read("string", "", "a\nb"),
                read("string", "", "a\0b"),
                read("decimal", "en", "1" + ",000".repeat(100_000)),
                read("date", "en", "1".repeat(100_000))))
        .containsOnly(FieldProblem.Kind.UNREADABLE);
  }

  @Test
  void whatALocaleWritesItReadsBack() {
    var number = new BigDecimal("-1234567.25");
    var date = LocalDate.of(2027, 3, 4);
    for (String tag :
        "en-US en-GB de de-AT de-CH fr es it pt-BR nl pl ru sv tr hu zh-CN zh-TW ja ko ar-EG he"
            .split(" ", -1)) {
      Locale locale = Locale.forLanguageTag(tag);
      assertThat(read("decimal", tag, NumberFormat.getInstance(locale).format(number)))
          .as(tag)
          .isEqualTo(number);
      String written =
          DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM).withLocale(locale).format(date);
      assertThat(read("date", tag, written)).as(tag + " " + written).isEqualTo(date);
    }
  }

  @Test
  void eachTypeHasItsClassAndTakesObjects() {
    assertThat(read("long", "", 5)).isEqualTo(5L);
    assertThat(read("integer", "", "5")).isEqualTo(5);
    assertThat(read("double", "", new BigDecimal("0.1"))).isEqualTo(0.1);
    assertThat(read("decimal", "", 0.1)).isEqualTo(new BigDecimal("0.1"));
    assertThat(read("boolean", "", false)).isEqualTo(false);
    assertThat(read("date", "", Date.from(clock.instant()))).isEqualTo(LocalDate.of(2030, 1, 1));
    assertThat(
            List.of(
                read("long", "", 1.5),
                read("long", "", true),
                read("decimal", "", new BigDecimal("1e999999999")),
                read("double", "", Double.POSITIVE_INFINITY),
                read("date", "", Instant.MAX),
                read("string", "", List.of("a")),
                read("string", "", file("a.txt", "a"))))
        .containsOnly(FieldProblem.Kind.UNREADABLE);
  }

  @Test
  void theTextOfAValueReadsBackAsTheSame() {
    Map<String, ?> values =
        Map.of(
            "double",
            1e300,
            "decimal",
            new BigDecimal("1E-9"),
            "dmy",
            LocalDate.of(2027, 1, 2),
            "integer",
            7);
    String first = forms().submitStartFormData(definition, values).getId();
    Map<String, FormProperty> shown = byId(forms().getRequestFormData(first));
    var texts = new HashMap<String, String>();
    values.keySet().forEach(id -> texts.put(id, shown.get(id).getValue()));

    assertThat(runtime().getVariables(forms().submitStartFormData(definition, texts).getId()))
        .isEqualTo(values);
    assertThat(shown.get("integer").getTypedValue()).isEqualTo(7L);
    assertThat(shown.get("double").getTypedValue()).isInstanceOf(BigDecimal.class);
  }
}
