package org.tokenway.it.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.exporter.ZipExporter;
import org.jboss.shrinkwrap.api.spec.EnterpriseArchive;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.Test;
import org.tokenway.example.server.Payara;
import org.tokenway.it.support.Archives;
import org.tokenway.it.support.Build;
import org.tokenway.it.support.TestServer;

/** An application that is set up wrongly does not deploy, and the log says what to change. */
class RefusedDeploymentIT {
  private static final String FILE = "tokenway.cfg.xml";

  private final List<Path> archives = new ArrayList<>();

  @Test
  void eachMistakeFailsTheDeploymentAndNamesTheFix() throws Exception {
    Path directory = Build.scratch("refused");
    add(
        directory.resolve("twice.ear"),
        Archives.productEar()
            .addAsLibrary(
                Archives.jar("one.jar").addAsResource(Archives.configuration("twin"), FILE))
            .addAsLibrary(
                Archives.jar("two.jar").addAsResource(Archives.configuration("twin"), FILE)));
    add(
        directory.resolve("invalid.ear"),
        Archives.productEar()
            .addAsLibrary(
                Archives.jar("bad.jar").addAsResource(Archives.configuration("no good"), FILE)));
    add(
        directory.resolve("late.ear"),
        Archives.productEar(
            ShrinkWrap.create(WebArchive.class, "late.war")
                .addAsResource(Archives.configuration("late"), FILE)));

    try (var server = new TestServer(Payara.SERVER, directory, archives, Map.of())) {
      server.tryStart();

      String[] logs = server.log().split("Boot Command deploy failed");
      assertThat(logs).hasSize(archives.size() + 1);
      assertThat(logs[0]).contains("are named 'twin'", "one.jar", "two.jar", "Remove one");
      assertThat(logs[1])
          .containsPattern("Cannot build a process engine from .*bad.jar.*databaseSchema");
      assertThat(logs[2]).contains("'/late' was found too late", "Move it");
    }
  }

  private void add(Path file, EnterpriseArchive archive) {
    archive.as(ZipExporter.class).exportTo(file.toFile());
    archives.add(file);
  }
}
