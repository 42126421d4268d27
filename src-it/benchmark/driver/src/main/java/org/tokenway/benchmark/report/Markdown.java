package org.tokenway.benchmark.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;

/** Writes figures and tables. */
public final class Markdown {
  private Markdown() {}

  public static String number(double value) {
    return String.format(Locale.ROOT, value < 10 ? "%.2f" : value < 100 ? "%.1f" : "%,.0f", value);
  }

  public static String count(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  static String met(boolean met) {
    return met ? "yes" : "**no**";
  }

  /** Sets the first column left, and the others right. */
  static String table(List<String> heads, List<List<String>> rows) {
    String rule = "|---|" + "--:|".repeat(heads.size() - 1) + "\n";
    return line(heads) + rule + rows.stream().map(Markdown::line).collect(joining());
  }

  private static String line(List<String> cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }
}
