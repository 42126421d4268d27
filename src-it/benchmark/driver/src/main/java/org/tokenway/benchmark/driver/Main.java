package org.tokenway.benchmark.driver;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tokenway.benchmark.phase.AgedPhase;
import org.tokenway.benchmark.phase.ContentionPhase;
import org.tokenway.benchmark.phase.CountsPhase;
import org.tokenway.benchmark.phase.H2Phase;
import org.tokenway.benchmark.phase.InboxPhase;
import org.tokenway.benchmark.phase.MultiInstancePhase;
import org.tokenway.benchmark.phase.Phase;
import org.tokenway.benchmark.phase.PostgresPhase;
import org.tokenway.benchmark.phase.SlowPhase;
import org.tokenway.benchmark.phase.StartupPhase;
import org.tokenway.benchmark.phase.WidePhase;
import org.tokenway.benchmark.report.Report;
import org.tokenway.benchmark.served.JtaPhase;
import org.tokenway.benchmark.served.PagesPhase;

/**
 * Runs the benchmark, with system properties as its {@link Settings}. The argument is the
 * benchmark's directory, which may be left out in the project's root.
 */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    Path home =
        Path.of(args.length == 0 ? "src-it/benchmark" : args[0]).toAbsolutePath().normalize();
    Settings settings = new Settings(home, System.getProperties());
    settings.checkNames();
    Map<String, Phase> phases = phases();
    List<String> chosen = settings.choice("phases", List.copyOf(phases.keySet()));
    Report report = new Report(settings.output());
    try (Bench bench = new Bench(settings, report)) {
      for (String phase : chosen) {
        bench.progress("Phase " + phase);
        requireNonNull(phases.get(phase)).run(bench);
        report.save();
      }
      bench.verify();
      bench.progress("All checks passed. Tables, samples and logs are in " + settings.output());
    } finally {
      System.out.println(report.markdown());
    }
  }

  /** Returns the phases in the order in which they run. */
  private static Map<String, Phase> phases() {
    Map<String, Phase> phases = new LinkedHashMap<>();
    phases.put("startup", new StartupPhase());
    phases.put("pg", new PostgresPhase());
    phases.put("counts", new CountsPhase());
    phases.put("w6", new InboxPhase());
    phases.put("w7", new ContentionPhase());
    phases.put("slow", new SlowPhase());
    phases.put("w5", new MultiInstancePhase());
    phases.put("h2", new H2Phase());
    phases.put("wide", new WidePhase());
    phases.put("aged", new AgedPhase());
    phases.put("jta", new JtaPhase());
    phases.put("pages", new PagesPhase());
    return phases;
  }
}
