package org.tokenway.benchmark.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** All results of a run. */
public final class Report {
  private final Path directory;
  private final List<String> platform = new ArrayList<>();
  private final List<Table> tables = new ArrayList<>();
  private final List<Table> diagnostics = new ArrayList<>();
  private final List<List<String>> goals = new ArrayList<>();

  public Report(Path directory) throws IOException {
    this.directory = Files.createDirectories(directory);
  }

  /** Names something that the figures were taken on. */
  public void describe(String part) {
    platform.add(part);
  }

  public Table table(String title, Table.Better better) {
    Table table = new Table(title, better);
    tables.add(table);
    return table;
  }

  /** Adds a table whose samples are saved, but which is not printed. */
  public Table diagnostic(String title) {
    Table table = new Table(title, Table.Better.NOT_COMPARED);
    diagnostics.add(table);
    return table;
  }

  /** Adds a target that Tokenway has to meet by itself, whatever the peers do. */
  public void goal(String what, double figure, String target, boolean met) {
    goals.add(List.of(what, Markdown.number(figure), target, Markdown.met(met)));
  }

  public String markdown() {
    List<String> parts = new ArrayList<>(List.of("\n" + String.join(", ", platform) + ".\n"));
    tables.stream().map(Table::markdown).filter(text -> !text.isEmpty()).forEach(parts::add);
    if (!goals.isEmpty()) {
      parts.add(Markdown.table(List.of("Tokenway alone", "Figure", "Target", "Met"), goals));
    }
    return String.join("\n", parts);
  }

  public void save() throws IOException {
    Files.writeString(directory.resolve("tables.md"), markdown());
    Files.write(
        directory.resolve("samples.tsv"),
        Stream.concat(tables.stream(), diagnostics.stream())
            .flatMap(table -> table.samples().stream())
            .toList());
  }
}
