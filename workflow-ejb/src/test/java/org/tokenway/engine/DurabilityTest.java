package org.tokenway.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.document;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.Task;

class DurabilityTest {
  private static final String COMMITTED = "committed";

  /** Starts an instance, says so, and waits to be killed. */
  public static final class Victim {
    private Victim() {}

    public static void main(String[] arguments) throws IOException {
      try (ProcessEngine engine = open(arguments[0])) {
        engine
            .getRepositoryService()
            .createDeployment()
            .addString(
                "a.bpmn",
                document(process("main", between("first second"), userTasks("first second"))))
            .deploy();
        engine.getRuntimeService().startProcessInstanceByKey("main", Map.of("amount", 7));
        System.out.println(COMMITTED);
        System.in.readAllBytes();
      }
    }
  }

  @Test
  void anH2FileSurvivesAKillAndARestart(@TempDir Path folder) throws Exception {
    String url = "jdbc:h2:file:" + folder.resolve("engine");
    Process victim =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Victim.class.getName(),
                url)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try (BufferedReader output = victim.inputReader(UTF_8)) {
      assertThat(output.lines().anyMatch(COMMITTED::equals)).isTrue();
    } finally {
      victim.destroyForcibly().waitFor();
    }

    for (String expected : List.of("first", "second")) {
      try (ProcessEngine engine = open(url)) {
        Task task = engine.getTaskService().createTaskQuery().singleResult();
        assertThat(task.getTaskDefinitionKey()).isEqualTo(expected);
        assertThat(engine.getTaskService().getVariables(task.getId()))
            .containsExactly(entry("amount", 7));
        engine.getTaskService().complete(task.getId());
      }
    }
  }

  private static ProcessEngine open(String url) {
    return ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration()
        .setJdbcUrl(url)
        .buildProcessEngine();
  }
}
