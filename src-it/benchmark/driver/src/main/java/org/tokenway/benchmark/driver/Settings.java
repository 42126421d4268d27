package org.tokenway.benchmark.driver;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.tokenway.benchmark.wide.Item;
import org.tokenway.benchmark.workload.Workload;

/**
 * The options of a run, which the benchmark's README explains.
 *
 * @param home the benchmark's directory
 */
public record Settings(Path home, Properties options) {
  public Path output() {
    return home.resolve("target/results");
  }

  /** Refuses a misspelt name now, and not minutes later in the phase that reads it. */
  void checkNames() {
    contenders();
    workloads();
    items();
    clients();
  }

  public List<Contender> contenders() {
    List<String> chosen =
        choice("engines", Stream.of(Contender.values()).map(Contender::id).toList());
    return Stream.of(Contender.values()).filter(each -> chosen.contains(each.id())).toList();
  }

  /** Returns those of some workloads that are to run. */
  public List<Workload> workloads(Workload... among) {
    List<String> chosen =
        choice("workloads", Stream.of(Workload.values()).map(Workload::key).toList());
    return Stream.of(among).filter(workload -> chosen.contains(workload.key())).toList();
  }

  /** Returns the wide scenarios that are to run. */
  public List<Item> items() {
    List<String> chosen = choice("items", Stream.of(Item.values()).map(Item::id).toList());
    return Stream.of(Item.values()).filter(item -> chosen.contains(item.id())).toList();
  }

  public List<Integer> clients() {
    return choice("clients", List.of("1", "4")).stream().map(Integer::valueOf).toList();
  }

  public int rounds() {
    return number("rounds", 3);
  }

  /** Returns how long an engine's turn lasts. */
  public Duration slice() {
    return Duration.ofMillis(number("sliceMillis", 400));
  }

  /** Returns how many instances of a workload warm an engine up. */
  public int warmUp(Workload workload) {
    int instances = number("warm", 1500);
    return switch (workload) {
      case W1 -> instances;
      case W2 -> 3 * instances;
      case W3, W4 -> instances / 5;
    };
  }

  public int openTasks() {
    return number("openTasks", 20_000);
  }

  public List<String> jvmOptions() {
    return words("jvmOptions", "\\s+");
  }

  public Optional<String> text(String name) {
    return Optional.ofNullable(options.getProperty(name)).filter(value -> !value.isBlank());
  }

  public int number(String name, int otherwise) {
    String value = text(name).orElse(String.valueOf(otherwise)).strip();
    if (!value.matches("[1-9]\\d{0,8}")) {
      throw new IllegalArgumentException("-D" + name + " must be a positive number, not " + value);
    }
    return Integer.parseInt(value);
  }

  /** Returns the names that an option lists, in their known order; without the option, all. */
  public List<String> choice(String name, List<String> known) {
    List<String> given =
        words(name, "[,\\s]+").stream().map(word -> word.toLowerCase(Locale.ROOT)).toList();
    if (!known.containsAll(given)) {
      throw new IllegalArgumentException(
          "-D" + name + " takes some of " + known + ", not " + given);
    }
    return given.isEmpty() ? known : known.stream().filter(given::contains).toList();
  }

  private List<String> words(String name, String separator) {
    return text(name).map(value -> List.of(value.strip().split(separator, 0))).orElse(List.of());
  }
}
