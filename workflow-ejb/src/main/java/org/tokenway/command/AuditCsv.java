package org.tokenway.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.sql.Time;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Date;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.HistoricDetail;
import org.tokenway.api.HistoricProcessInstance;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.UnreadableVariableException;
import org.tokenway.kernel.Operation;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.AuditTrail;

/** Writes audit trails as a table in which no cell is a formula. */
final class AuditCsv implements AuditTrail.Reader {
  /** Without it, Excel takes the file to be in the system's own encoding. */
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private static final String HEADER =
      "Time,Process,Instance,Business key,Step,Event,User,On behalf of,Variable,Value,Comment";
  private static final Pattern FORMULA =
      Pattern.compile("[\\t\\r\\n]|[\\p{Z}\\p{C}]*+[-=+@＝＋－＠]| ++[\\t\\r]");
  private static final Pattern NEGATIVE_NUMBER =
      Pattern.compile("-[0-9]++(\\.[0-9]++)?(E[-+]?[0-9]++)?");

  private final CSVPrinter printer;
  private final DateTimeFormatter times;
  private final boolean showsFailures;

  private AuditCsv(CSVPrinter printer, ZoneId zone, boolean showsFailures) {
    this.printer = printer;
    this.times =
        DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ssxxx", Locale.ROOT).withZone(zone);
    this.showsFailures = showsFailures;
  }

  /** Writes the header, and then all that the source tells. */
  static void write(
      OutputStream csv, ZoneId zone, boolean showsFailures, Consumer<AuditTrail.Reader> source) {
    Texts.required("The time zone", zone);
    var text = new BufferedWriter(new OutputStreamWriter(Texts.required("The stream", csv), UTF_8));
    try {
      text.write(BYTE_ORDER_MARK + HEADER + CSVFormat.RFC4180.getRecordSeparator());
      source.accept(new AuditCsv(CSVFormat.RFC4180.print(text), zone, showsFailures));
      text.flush();
    } catch (IOException failure) {
      throw unwritable(failure);
    }
  }

  @Override
  public void started(HistoricProcessInstance instance) {
    String user = instance.getSuperProcessInstanceId() == null ? instance.getStartUserId() : null;
    print(instance.getStartTime(), instance, null, "start", user, null, null, null, null);
  }

  @Override
  public void line(HistoricProcessInstance instance, HistoricDetail line) {
    if (line.getKind() == HistoricDetail.Kind.FLOW_TAKEN) {
      return;
    }
    boolean isOperation = line.getKind() == HistoricDetail.Kind.OPERATION;
    String change =
        line.getKind() == HistoricDetail.Kind.VARIABLE_REMOVED ? "variableRemoved" : "variableSet";
    print(
        line.getTime(),
        instance,
        line.getActivityName() == null ? line.getActivityId() : line.getActivityName(),
        isOperation ? line.getName() : change,
        line.getUserId(),
        line.getOnBehalfOf(),
        isOperation ? null : line.getName(),
        isOperation && line.getName().equals(Operation.JOB_FAILED) && !showsFailures
            ? null
            : valueOf(line),
        line.getReason());
  }

  @Override
  public void ended(HistoricProcessInstance instance) {
    String reason = instance.getDeleteReason();
    String event = reason == null ? "end" : "cancelled";
    print(
        requireNonNull(instance.getEndTime()),
        instance,
        null,
        event,
        null,
        null,
        null,
        null,
        reason);
  }

  private @Nullable String valueOf(HistoricDetail line) {
    if (line.getKind() == HistoricDetail.Kind.LARGE_VARIABLE_SET) {
      return "(too large for the trail)";
    }
    try {
      Object value = line.getValue();
      if (value instanceof byte[] bytes) {
        return "(" + bytes.length + " bytes)";
      }
      // These two are no instants, and refuse to be made one.
      boolean isPartial = value instanceof java.sql.Date || value instanceof Time;
      return value instanceof Date date && !isPartial
          ? times.format(date.toInstant())
          : Objects.toString(value, null);
    } catch (UnreadableVariableException gone) {
      return "(unreadable)";
    }
  }

  private void print(Instant time, HistoricProcessInstance instance, @Nullable String... rest) {
    Stream<@Nullable String> place =
        Stream.of(
            times.format(time),
            instance.getProcessDefinitionKey(),
            instance.getId(),
            instance.getBusinessKey());
    try {
      printer.printRecord(Stream.concat(place, Arrays.stream(rest)).map(AuditCsv::asText).toList());
    } catch (IOException failure) {
      throw unwritable(failure);
    }
  }

  private static String asText(@Nullable String cell) {
    if (cell == null) {
      return "";
    }
    return FORMULA.matcher(cell).lookingAt() && !NEGATIVE_NUMBER.matcher(cell).matches()
        ? "'" + cell
        : cell;
  }

  private static ProcessEngineException unwritable(IOException failure) {
    return new ProcessEngineException(
        "Cannot write the audit trail: " + failure.getMessage(), failure);
  }
}
