package org.tokenway.approval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;
import static org.tokenway.testing.Calls.assertRefused;

import com.zaxxer.hikari.HikariDataSource;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.sql.Date;
import java.sql.SQLException;
import java.sql.Time;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ObjectNotFoundException;

/** The audit trail as an auditor opens it. */
class AuditCsvTest extends ApprovalTest {

  private static final int INSTANCE = 2;
  private static final int EVENT = 5;
  private static final int VALUE = 9;

  @Test
  void itShowsWhoApprovedWhatAndWhen() {
    deploy(between("a"), "<userTask id='a' name='经理审批' x:assignee='ann'/>");
    approvals().setSubstitute("ann", "sub", Instant.EPOCH, Instant.MAX);
    Instant began = clock.instant();
    String id =
        askAs(
            "eve",
            () -> runtime().startProcessInstanceByKey("main", "PO-1", Map.of("sum", 12)).getId());
    clock.advance(Duration.ofHours(1));
    as(
        "sub",
        () ->
            approvals()
                .complete(taskOf("ann"), Map.of("ok", true), "Fine, \"but\"\nnext time ask"));
    var csv = new ByteArrayOutputStream();

    as("eve", () -> operator().writeAuditTrail(id, ZoneId.of("Asia/Shanghai"), csv));

    Function<Instant, String> at =
        time ->
            "%1$tFT%1$tT+08:00,main,%2$s,PO-1,".formatted(time.atOffset(ZoneOffset.ofHours(8)), id);
    String later = at.apply(clock.instant());
    assertThat(csv.toString(UTF_8).split("\r\n"))
        .containsExactly(
            "\uFEFFTime,Process,Instance,Business key,Step,Event,User,On behalf of,Variable,Value,Comment",
            at.apply(began) + ",start,eve,,,,",
            at.apply(began) + ",variableSet,eve,,sum,12,",
            later + "经理审批,complete,sub,ann,,,\"Fine, \"\"but\"\"\nnext time ask\"",
            later + ",variableSet,sub,,ok,true,",
            later + ",end,,,,,");
    as("bob", () -> assertRefused(ObjectNotFoundException.class, () -> trailOf(id), id));
  }

  @Test
  void noCellIsAFormula() {
    deploy(between("a"), "<userTask id='a' name='=1'/>");
    String id = runtime().startProcessInstanceByKey("main", "@key", Map.of()).getId();
    List<String> formulas =
        List.of("=1+1", "+1", "-1+1", "@A1", "\tx", "\rx", "  =1", "\u00A0=1", "\n=1", "＝1");
    List<?> plain = List.of(-5, new BigDecimal("-0.50"), -1e-9, "a=b", " a");
    Stream.concat(formulas.stream(), plain.stream())
        .forEach(value -> runtime().setVariable(id, "x", value));
    as(
        "-ann",
        () ->
            identity()
                .runAsSystem(
                    () -> {
                      operator().setVariable(task("a").getId(), "+y", null, "=why");
                      return true;
                    }));

    List<List<String>> rows = trailOf(id);

    assertThat(rows.subList(1, rows.size() - 2))
        .extracting(row -> row.get(VALUE))
        .containsExactlyElementsOf(
            Stream.concat(
                    formulas.stream().map(text -> "'" + text), plain.stream().map(Object::toString))
                .toList());
    assertThat(rows.get(rows.size() - 2)).contains("'@key", "'=1", "'-ann", "'+y", "'=why");
  }

  @Test
  void whatCannotBeShownDoesNotStopIt() {

    deploy(
        between("order"),
        "<serviceTask id='order' x:async='true' x:expression='${secret.call()}'/>");
    Map<String, ?> variables = Map.of("text", "x".repeat(5_000), "file", new byte[3]);
    String id = askAs("eve", () -> start(variables));
    runJobs();

    assertThat(trailOf(id))
        .extracting(row -> row.get(VALUE))
        .contains("(too large for the trail)", "(3 bytes)")
        .anyMatch(value -> value.contains("secret"));
    assertThat(askAs("eve", () -> trailOf(id)).toString())
        .contains("jobFailed")
        .doesNotContain("secret");
  }

  @Test
  void aDateOrTimeFromJdbcIsWrittenAsItIs() {
    deploy(between("a"), userTasks("a"));
    String id = start(Map.of("day", Date.valueOf("2030-01-31"), "hour", Time.valueOf("10:15:00")));

    assertThat(trailOf(id)).extracting(row -> row.get(VALUE)).contains("2030-01-31", "10:15:00");
  }

  @Test
  void anInstanceComesWithThoseThatItCalled() {
    deployDocument(process("inner", between("a"), userTasks("a")));
    deployDocument(
        process("middle", between("on"), "<callActivity id='on' calledElement='inner'/>"));
    deploy(
        between("one two"),
        "<callActivity id='one' calledElement='middle'/><callActivity id='two' calledElement='inner'/>");
    String root = start();
    String middle =
        runtime()
            .createProcessInstanceQuery()
            .processDefinitionKey("middle")
            .singleResult()
            .getId();
    complete("a");
    operator().cancel(root, "Enough");
    runtime().startProcessInstanceByKey("inner");

    assertThat(events(trailOf(middle)))
        .containsExactly(
            "middle start", "middle end", "inner start", "inner complete", "inner end");
    assertThat(events(trailOf(root)))
        .startsWith("main start", "main deleteProcessInstance", "main cancelled", "middle start")
        .endsWith("inner start", "inner cancelled");
    assertThat(period("main", Instant.MIN, Instant.MAX)).isEqualTo(trailOf(root));
    assertThat(period("inner", Instant.MIN, Instant.MAX)).hasSize(6);
  }

  @Test
  void aPeriodIsReadInFewStatementsAndPeriodsDoNotOverlap() throws SQLException {
    deploy(between("a"), userTasks("a"));
    List<String> ids = Stream.generate(() -> start(Map.of("n", 0))).limit(230).toList();
    clock.advance(Duration.ofHours(1));
    Instant noon = clock.instant();
    IntStream.range(0, 210).forEach(n -> runtime().setVariable(ids.get(1), "n", n));
    complete("a");
    var all = new ArrayList<List<String>>();

    assertThat(database().statementsOf(() -> all.addAll(period(null, Instant.MIN, Instant.MAX))))
        .hasSizeLessThan(10);

    assertThat(all).hasSize(2 * 230 + 210 + 2);
    assertThat(all.stream().map(row -> row.get(INSTANCE)).distinct()).isEqualTo(ids);
    assertThat(period(null, Instant.MIN, noon)).hasSize(2 * 230);
    assertThat(period(null, noon, noon.plusMillis(1))).hasSize(210 + 2);
    assertThat(connectionsHeldWhileWriting()).hasSizeGreaterThan(3).containsOnly(0);
    assertThat(period("other", Instant.MIN, Instant.MAX)).isEmpty();
    assertRefused(
        InvalidArgumentException.class, () -> period(null, noon, Instant.EPOCH), "period");
  }

  private List<Integer> connectionsHeldWhileWriting() throws SQLException {
    var pool = database().dataSource().unwrap(HikariDataSource.class).getHikariPoolMXBean();
    var held = new ArrayList<Integer>();
    var client =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void write(byte[] bytes, int from, int length) {
            held.add(pool.getActiveConnections());
          }
        };
    operator().writeAuditTrail(null, Instant.MIN, Instant.MAX, ZoneOffset.UTC, client);
    return held;
  }

  private static List<String> events(List<List<String>> rows) {
    return rows.stream().map(row -> row.get(1) + " " + row.get(EVENT)).toList();
  }

  private List<List<String>> trailOf(String instance) {
    return rows(csv -> operator().writeAuditTrail(instance, ZoneOffset.UTC, csv));
  }

  private List<List<String>> period(String key, Instant from, Instant until) {
    return rows(csv -> operator().writeAuditTrail(key, from, until, ZoneOffset.UTC, csv));
  }

  private static List<List<String>> rows(Consumer<OutputStream> export) {
    var csv = new ByteArrayOutputStream();
    export.accept(csv);
    try (var parser = CSVFormat.RFC4180.parse(new StringReader(csv.toString(UTF_8)))) {
      return parser.stream().skip(1).map(CSVRecord::toList).toList();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
