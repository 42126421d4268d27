package org.tokenway.benchmark.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Figures of one unit: a row for each workload, and a column for each engine or set-up. */
public final class Table {
  /** Which figures are the better ones, if Tokenway's column is compared with the others. */
  public enum Better {
    HIGHER,
    LOWER,
    NOT_COMPARED
  }

  private static final String SUBJECT = "Tokenway";

  private final String title;
  private final Better better;
  private final Set<String> columns = new TreeSet<>();
  private final Map<String, Map<String, Samples>> rows = new LinkedHashMap<>();
  private final Map<String, Integer> targets = new HashMap<>();

  Table(String title, Better better) {
    this.title = title;
    this.better = better;
  }

  public Samples cell(String row, String column) {
    columns.add(column);
    return rows.computeIfAbsent(row, first -> new HashMap<>())
        .computeIfAbsent(column, first -> new Samples());
  }

  /** Sets how many times as good as the better peer Tokenway should be. */
  public void target(String row, int ratio) {
    targets.put(row, ratio);
  }

  String markdown() {
    boolean compared =
        better != Better.NOT_COMPARED && columns.contains(SUBJECT) && columns.size() > 1;
    List<String> heads = new ArrayList<>(List.of(title));
    heads.addAll(columns);
    if (compared) {
      heads.addAll(targets.isEmpty() ? List.of("Ratio") : List.of("Ratio", "Target", "Met"));
    }
    List<List<String>> lines = new ArrayList<>();
    rows.forEach(
        (row, cells) -> {
          List<String> line = new ArrayList<>(List.of(row));
          columns.forEach(
              column -> line.add(cells.containsKey(column) ? cells.get(column).text() : ""));
          if (compared) {
            line.addAll(comparison(cells, targets.get(row)));
          }
          line.addAll(Collections.nCopies(heads.size() - line.size(), ""));
          lines.add(line);
        });
    return lines.isEmpty() ? "" : Markdown.table(heads, lines);
  }

  /** Returns every sample, as lines of values between tabs. */
  List<String> samples() {
    List<String> lines = new ArrayList<>();
    rows.forEach(
        (row, cells) ->
            cells.forEach(
                (column, cell) ->
                    cell.values()
                        .forEach(
                            value ->
                                lines.add(
                                    String.join("\t", title, row, column, value.toString())))));
    return lines;
  }

  private List<String> comparison(Map<String, Samples> cells, @Nullable Integer target) {
    Samples own = cells.get(SUBJECT);
    Comparator<Samples> byMedian = Comparator.comparingDouble(Samples::median);
    Samples peer =
        cells.entrySet().stream()
            .filter(cell -> !cell.getKey().equals(SUBJECT))
            .map(Map.Entry::getValue)
            .max(better == Better.HIGHER ? byMedian : byMedian.reversed())
            .orElse(null);
    if (own == null || peer == null || (own.isCutShort() && peer.isCutShort())) {
      return List.of();
    }
    double ratio = better == Better.HIGHER ? own.ratioTo(peer) : peer.ratioTo(own);
    String bound = peer.isCutShort() ? "more than " : own.isCutShort() ? "less than " : "";
    String text = bound + Markdown.number(ratio);
    return target == null
        ? List.of(text)
        : List.of(text, target.toString(), Markdown.met(ratio >= target && !own.isCutShort()));
  }
}
