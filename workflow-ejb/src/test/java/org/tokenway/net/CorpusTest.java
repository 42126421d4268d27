package org.tokenway.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tokenway.api.DelegateExecution;
import org.tokenway.api.Deployment;
import org.tokenway.api.Execution;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.Task;
import org.tokenway.spi.AssignmentHandler;

/** Real files of Fire Workflow, and the runs that the original engine gives for them. */
class CorpusTest extends NetTest {
  private static final Pattern HANDLERS = Pattern.compile("Handler>\\s*([^<]*[^<\\s])\\s*</");
  private static final Pattern OTHERS =
      Pattern.compile("(?:ClassName|TaskInstance\\w+)=\"([^\"]+)\"");

  /** Some files use one name for an assignment handler and a tool. */
  private final class Handler implements AssignmentHandler, JavaDelegate {
    @Override
    public List<String> assign(DelegateExecution task, String performer) {
      return List.of("ann");
    }

    @Override
    public void execute(DelegateExecution task) {
      calls.add(shortName(task.getCurrentActivityId()));
    }
  }

  private Path corpus;
  private List<Path> files;
  private String instance;

  @BeforeEach
  void aliasWhatTheFilesName() throws IOException {
    String directory = System.getProperty("tokenway.corpus");
    assumeTrue(directory != null, "Needs -Dtokenway.corpus=DIR");
    corpus = Path.of(directory, "fpdl");
    try (Stream<Path> all = Files.walk(corpus)) {
      files = all.filter(file -> file.toString().endsWith(".xml")).sorted().toList();
    }
    beans.put("handler", new Handler());
    for (Path file : files) {
      String text = Files.readString(file, StandardCharsets.ISO_8859_1);
      Map.of(HANDLERS, "handler", OTHERS, "")
          .forEach(
              (names, target) ->
                  names
                      .matcher(text)
                      .results()
                      .forEach(name -> configuration.addAlias(name.group(1), target)));
    }
  }

  @Test
  void everyFileButTheEmptyTemplateDeploysIsDrawnAndRunsToItsEnd() throws IOException {
    assertThat(files).hasSize(36);
    deployFile("patterns/child.xml");
    for (Path file : files) {
      String name = corpus.relativize(file).toString();
      if (file.endsWith("FPDLTemplate.xml")) {
        assertThatThrownBy(() -> deployFile(name))
            .isInstanceOf(InvalidModelException.class)
            .hasMessageContaining("no end node");
        continue;
      }
      begin(name, Map.of());
      for (int round = 0; round < 30 && !open().isEmpty(); round++) {
        finishAll(Map.of());
      }
      assertThat(hasEnded(instance)).as(name).isTrue();
      assertFinished(instance);
      assertThat(new String(repository().getProcessInstanceDiagram(instance).readAllBytes(), UTF_8))
          .contains(".START_NODE");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      engine-tests/example_workflow.xml      | mobile=13                   | Payment@1, PrepareGoods@2, (TZSH) DeliverGoods@3
      engine-tests/example_workflow.xml      |                             | Payment@1, PrepareGoods@2, DeliverGoods@3
      engine-tests/skip.xml                  | flag=skip                   | A1@1, A3@3
      engine-tests/skip.xml                  |                             | A1@1, A2@2, A3@3
      engine-tests/MultiTasksPerActivity.xml |                             | A1@1, (A3) A3@2 A3@2, A4@3
      engine-tests/MultiTasksPerActivity.xml | a=2                         | A1@1, A2@2, A4@3
      engine-tests/MultiTasksPerActivity.xml | a=1                         | A1@1
      examples/LoanProcess.xml               |                             | Submit@1, Evaluate_risk@2, Reject_activity_1@3
      examples/LoanProcess.xml               | RiskFlag=false Decision=true  | Submit@1, Evaluate_risk@2, Approve@3, Lend_money@4
      examples/LoanProcess.xml               | RiskFlag=false Decision=false | Submit@1, Evaluate_risk@2, Approve@3, Reject_activity_2@4
      """)
  void runsAsTheOriginalDoes(String file, String variables, String expected) throws IOException {
    var given = new HashMap<String, Object>();
    Stream.ofNullable(variables)
        .flatMap(text -> Stream.of(text.split(" ")))
        .map(pair -> pair.split("=", 2))
        .forEach(
            pair ->
                given.put(
                    pair[0],
                    pair[1].matches("true|false")
                        ? Boolean.valueOf(pair[1])
                        : pair[1].matches("\\d") ? Integer.valueOf(pair[1]) : pair[1]));
    begin(file, given);
    assertRun(expected);
  }

  @Test
  void loops() throws IOException {
    begin("engine-tests/Loop.xml", Map.of());
    var seen = new ArrayList<String>();
    for (int flag : List.of(1, 2, 2, 0, 4, 5, 5, 0)) {
      seen.add(state());
      finishAll(Map.of("loopFlag", flag));
    }
    assertThat(String.join(", ", seen))
        .isEqualTo("A1@1, A1@2*, A2@3, A2@4*, (A4) A3@5, A3@6*, A5@7, A5@8*");
    assertFinished(instance);
  }

  @Test
  void jumps() throws IOException {
    begin("engine-tests/Jump.xml", Map.of());
    pass("A1@1");
    assertThat(state()).isEqualTo("A2@2");
    assertThatThrownBy(() -> jumpTo(3))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("same line");
    assertThat(jumpTo(5)).isEqualTo("A5@3");
    assertThat(jumpTo(2)).isEqualTo("A2@4*");
    assertThat(jumpTo(5)).isEqualTo("A6@6 A6@6");
  }

  @Test
  void withdrawsAndRejects() throws IOException {
    begin("engine-tests/WithdrawAndReject.xml", Map.of());
    pass("A1@1");
    String second = pass("A2@2");
    assertThat(state()).isEqualTo("A3@3 A4@3");
    as("ann", () -> approvals().withdraw(second, null));
    pass("A2@4*");
    assertThatThrownBy(() -> approvals().reject(items().get(0).getId(), null))
        .isInstanceOf(InvalidArgumentException.class);
    String fourth = pass("A3@5 A4@5");
    assertThatThrownBy(() -> approvals().withdraw(fourth, null))
        .isInstanceOf(InvalidArgumentException.class);
    assertThat(state()).isEqualTo("A5@6");
    as("ann", () -> approvals().reject(items().get(0).getId(), null));
    assertRun("A3@7* A4@7*, A5@8, A7@9, (A9) A8@10, A10@11 A10@11, (A11) A11@12");
  }

  @Test
  void withdrawsTheFirstStep() throws IOException {
    begin("engine-tests/WithdrawAndReject.xml", Map.of());
    String first = pass("A1@1");
    assertThat(state()).isEqualTo("A2@2");
    as("ann", () -> approvals().withdraw(first, null));
    pass("A1@3*");
    assertThat(state()).isEqualTo("A2@4");
  }

  @Test
  void unlikeTheOriginalGoesOnWhenAnotherBranchIsChosenAfterARejection() throws IOException {
    begin("engine-tests/WithdrawAndReject.xml", Map.of());
    Stream.of("A1@1", "A2@2", "A3@3 A4@3").forEach(this::pass);
    approvals().reject(items().get(0).getId(), null);
    runtime().setVariable(instance, "flag", 1);
    pass("A3@5* A4@5*");
    assertThat(hasEnded(instance)).isFalse();
    pass("A6@6");
    assertThat(state()).isEqualTo("A7@7");
  }

  @Test
  void callsASubflow() throws IOException {
    deployFile("patterns/child.xml");
    begin("patterns/parent.xml", Map.of());
    pass("A1@1");
    assertThat(items())
        .singleElement()
        .satisfies(item -> assertThat(item.getProcessInstanceId()).isNotEqualTo(instance));
    assertRun("A1@1, A3@3");
  }

  private Deployment deployFile(String file) throws IOException {
    return repository()
        .createDeployment()
        .addBytes(file, Files.readAllBytes(corpus.resolve(file)))
        .deploy();
  }

  private void begin(String file, Map<String, ?> variables) throws IOException {
    Deployment deployment = deployFile(file);
    assertThat(deployment.getWarnings()).isEmpty();
    String definition =
        repository()
            .createProcessDefinitionQuery()
            .deploymentId(deployment.getId())
            .singleResult()
            .getId();
    instance = runtime().startProcessInstanceById(definition, variables).getId();
  }

  private List<Task> items() {
    return tasks().createTaskQuery().list().stream()
        .sorted(Comparator.comparing(Task::getTaskDefinitionKey))
        .toList();
  }

  /**
   * Returns the tools that have run since the last work was done, and the open work, each by its
   * activity.
   */
  private String state() {
    return (calls.stream().map(tool -> "(" + tool + ") ").collect(joining())
            + open(task -> shortName(activityOf(task.getExecutionId()))))
        .replaceAll("\\.\\w+", "")
        .replaceAll("Activity(?=\\d)", "A")
        .replaceAll("(_application)?_?([aA]ctivity|acitivty)(?=[@)])", "");
  }

  private String activityOf(String executionId) {
    Execution execution = runtime().createExecutionQuery().executionId(executionId).singleResult();
    return execution.getProcessInstanceId().equals(execution.getParentId())
        ? execution.getActivityId()
        : activityOf(execution.getParentId());
  }

  private void assertRun(String expected) {
    Stream.of(expected.split(", ")).forEach(this::pass);
    assertThat(calls).isEmpty();
    assertFinished(instance);
  }

  private String pass(String expected) {
    assertThat(state()).isEqualTo(expected);
    return finishAll(Map.of());
  }

  /** Claims and completes all open work, and returns the id of the last item. */
  private String finishAll(Map<String, ?> variables) {
    calls.clear();
    List<Task> items = items();
    for (Task item : items) {
      if (tasks().createTaskQuery().taskId(item.getId()).count() > 0) {
        tasks().claim(item.getId(), "ann");
        tasks().complete(item.getId(), variables);
      }
    }
    return items.get(items.size() - 1).getId();
  }

  private String jumpTo(int activity) {
    String item = items().get(0).getId();
    tasks().claim(item, "ann");
    approvals().jump(item, "JumpTo.Activity" + activity, null, null);
    return state();
  }
}
