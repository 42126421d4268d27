package org.tokenway.bpmn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.json.bind.Jsonb;
import jakarta.json.bind.JsonbBuilder;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tokenway.api.BpmnError;
import org.tokenway.api.DeploymentBuilder;
import org.tokenway.api.ExecutionQuery;
import org.tokenway.api.ProcessInstance;
import org.tokenway.api.Task;
import org.tokenway.api.TaskQuery;
import org.tokenway.testing.EngineTest;

/** Plays the cases in the resource folder {@code conformance}, whose README gives their format. */
class ConformanceTest extends EngineTest {
  private final Map<String, String> instancesByBusinessKey = new HashMap<>();
  private String lastInstance;

  /** What the cases' expressions call. */
  @SuppressWarnings("DoNotCallSuggester")
  public static final class Probe {
    public void bpmnError(String code) {
      throw new BpmnError(code);
    }

    public void fail() {
      throw new IllegalStateException("The probe was told to fail");
    }
  }

  static List<Named<Path>> cases() throws IOException, URISyntaxException {
    try (Stream<Path> folders =
        Files.list(Path.of(ConformanceTest.class.getResource("/conformance").toURI()))) {
      return folders
          .filter(Files::isDirectory)
          .sorted()
          .map(folder -> Named.of(folder.getFileName().toString(), folder))
          .toList();
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void passes(Path folder) throws Exception {
    beans.put("probe", new Probe());
    DeploymentBuilder deployment = repository().createDeployment();
    try (Stream<Path> files = Files.list(folder);
        Jsonb json = JsonbBuilder.create()) {
      for (Path file : files.filter(candidate -> candidate.toString().endsWith(".bpmn")).toList()) {
        deployment.addBytes(file.getFileName().toString(), Files.readAllBytes(file));
      }
      deployment.deploy();
      for (Object step :
          list(
              map(json.fromJson(Files.readString(folder.resolve("scenario.json")), Object.class))
                  .get("steps"))) {
        clock.advance(Duration.ofSeconds(1));
        perform(map(step));
      }
    }
  }

  private void perform(Map<String, Object> step) {
    String name = (String) step.get("name");
    String businessKey = (String) step.get("businessKey");
    Map<String, Object> variables = map(plain(step.get("variables")));
    switch ((String) step.get("do")) {
      case "start" ->
          started(
              runtime()
                  .startProcessInstanceByKey((String) step.get("key"), businessKey, variables));
      case "startByMessage" ->
          started(runtime().startProcessInstanceByMessage(name, businessKey, variables));
      case "complete" -> tasks().complete(taskOf(step), variables);
      case "message" ->
          runtime()
              .messageEventReceived(
                  name,
                  first(step, runtime().createExecutionQuery().messageEventSubscriptionName(name)),
                  variables);
      case "signal" -> runtime().signalEventReceived(name, variables);
      case "trigger" ->
          runtime()
              .trigger(
                  first(
                      step,
                      runtime().createExecutionQuery().activityId((String) step.get("activity"))),
                  variables);
      case "setVariable" -> runtime().setVariable(instanceOf(step), name, plain(step.get("value")));
      case "runJobs" -> runJobs();
      case "advance" -> {
        clock.advance(Duration.parse((String) step.get("duration")));
        runJobs();
      }
      case "expectError" ->
          assertThatThrownBy(() -> perform(map(step.get("step"))))
              .isInstanceOf(RuntimeException.class);
      case "expect" -> step.forEach((field, wanted) -> expect(step, field, wanted));
      default -> throw new AssertionError("Unknown step " + step);
    }
  }

  private void expect(Map<String, Object> step, String field, Object wanted) {
    switch (field) {
      case "do", "instance" -> {}
      case "tasks" ->
          assertThat(List.<Object>copyOf(openTasks()))
              .as("%s", step)
              .containsExactlyInAnyOrderElementsOf(list(wanted));
      case "assignees" ->
          map(wanted)
              .forEach(
                  (task, assignees) ->
                      assertThat(tasks().createTaskQuery().taskDefinitionKey(task).list())
                          .as("%s", step)
                          .<Object>map(Task::getAssignee)
                          .containsExactlyInAnyOrderElementsOf(list(assignees)));
      case "ended" -> {
        assertThat(hasEnded(instanceOf(step))).as("%s", step).isEqualTo(wanted);
        assertThat(
                runtime().createProcessInstanceQuery().processInstanceId(instanceOf(step)).count()
                    == 0)
            .as("%s", step)
            .isEqualTo(wanted);
      }
      case "variables" -> expectEach(wanted, name -> variable(instanceOf(step), name));
      case "taskVariables" ->
          list(wanted)
              .forEach(
                  item ->
                      expectEach(
                          map(item).get("variables"),
                          name -> tasks().getVariable(taskOf(map(item)), name)));
      case "ran" ->
          expectEach(
              wanted, id -> history().createHistoricActivityInstanceQuery().activityId(id).count());
      case "running" ->
          expectEach(
              wanted,
              key -> runtime().createProcessInstanceQuery().processDefinitionKey(key).count());
      case "subscribers" ->
          expectEach(
              wanted,
              message ->
                  runtime().createExecutionQuery().messageEventSubscriptionName(message).count());
      default -> throw new AssertionError("Unknown expectation " + field);
    }
  }

  private static void expectEach(Object wanted, Function<String, Object> actual) {
    map(wanted)
        .forEach(
            (key, value) ->
                assertThat(plain(actual.apply(key)))
                    .as("'%s' of %s", key, wanted)
                    .isEqualTo(plain(value)));
  }

  private void started(ProcessInstance instance) {
    lastInstance = instance.getId();
    instancesByBusinessKey.put(instance.getBusinessKey(), lastInstance);
  }

  private String instanceOf(Map<String, Object> step) {
    return step.containsKey("instance")
        ? instancesByBusinessKey.get((String) step.get("instance"))
        : lastInstance;
  }

  private String first(Map<String, Object> step, ExecutionQuery query) {
    var found =
        (step.containsKey("instance") ? query.processInstanceId(instanceOf(step)) : query).list();
    assertThat(found).as("%s", step).isNotEmpty();
    return found.get(0).getId();
  }

  private String taskOf(Map<String, Object> step) {
    TaskQuery query = tasks().createTaskQuery().taskDefinitionKey((String) step.get("task"));
    if (step.containsKey("assignee")) {
      query.taskAssignee((String) step.get("assignee"));
    }
    List<Task> found =
        (step.containsKey("instance") ? query.processInstanceId(instanceOf(step)) : query).list();
    assertThat(found).as("%s", step).isNotEmpty();
    return found.get(0).getId();
  }

  /**
   * Makes each number an Integer if it is whole and a Double if not, so that they compare by value.
   */
  private static Object plain(Object value) {
    if (value instanceof Number number) {
      return number.doubleValue() % 1 == 0
          ? (Object) number.intValue()
          : (Object) number.doubleValue();
    } else if (value instanceof List<?> items) {
      return items.stream().map(ConformanceTest::plain).toList();
    } else if (value instanceof Map<?, ?>) {
      Map<String, Object> entries = map(value);
      entries.replaceAll((key, entry) -> plain(entry));
      return entries;
    }
    return value;
  }

  private static Map<String, Object> map(Object value) {
    var copy = new LinkedHashMap<String, Object>();
    if (value != null) {
      ((Map<?, ?>) value).forEach((key, entry) -> copy.put((String) key, entry));
    }
    return copy;
  }

  private static List<?> list(Object value) {
    return (List<?>) value;
  }
}
