package org.tokenway.net;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.tokenway.api.ApprovalService;
import org.tokenway.api.Deployment;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.Task;
import org.tokenway.spi.AssignmentHandler;
import org.tokenway.testing.EngineTest;

/**
 * A test of nets. They can name the handler {@code listed}, which takes the performer for a list of
 * users, and the tool {@code note}, which adds its task to {@link #calls}.
 */
abstract class NetTest extends EngineTest {
  final List<String> calls = new ArrayList<>();

  @BeforeEach
  final void addBeans() {
    beans.put("listed", (AssignmentHandler) (task, performer) -> List.of(performer.split(",", -1)));
    beans.put("note", (JavaDelegate) task -> calls.add(shortName(task.getCurrentActivityId())));
  }

  final ApprovalService approvals() {
    return engine().getApprovalService();
  }

  final Deployment deployNet(Object net) {
    return repository().createDeployment().addString("net.xml", net.toString()).deploy();
  }

  /** Deploys the net {@code main} and starts it. */
  final String run(Fpdl net) {
    return run(net, Map.of());
  }

  final String run(Fpdl net, Map<String, ?> variables) {
    deployNet(net);
    return start(variables);
  }

  /** Drops the process from an id, and the usual name of a task. */
  static String shortName(String id) {
    return id.replaceFirst("^[^.]*\\.", "").replaceFirst("\\.t$", "");
  }

  /**
   * Returns the open work, such as {@code a@1 b@2*}: with step numbers, and a star if it is
   * claimed.
   */
  final String open() {
    return open(task -> shortName(task.getTaskDefinitionKey()));
  }

  final String open(Function<Task, String> name) {
    return tasks().createTaskQuery().list().stream()
        .map(
            task ->
                name.apply(task)
                    + "@"
                    + task.getStepNumber()
                    + (task.getAssignee() == null ? "" : "*"))
        .sorted()
        .collect(joining(" "));
  }

  /** Returns the id of the one open work item of a task. */
  final String item(String name) {
    List<Task> items =
        tasks().createTaskQuery().list().stream()
            .filter(task -> shortName(task.getTaskDefinitionKey()).equals(name))
            .toList();
    assertThat(items).as("open items of %s, among %s", name, open()).hasSize(1);
    return items.get(0).getId();
  }

  /** Returns the id of the one open work item that a user has or is offered. */
  final String itemOf(String user) {
    List<Task> items =
        tasks().createTaskQuery().list().stream()
            .filter(
                task ->
                    task.getAssignee() == null
                        ? task.getCandidateUsers().contains(user)
                        : task.getAssignee().equals(user))
            .toList();
    assertThat(items).as("open items of %s", user).hasSize(1);
    return items.get(0).getId();
  }

  /** Has each user complete that user's work item, and returns the id of the last. */
  final String sign(String... users) {
    String id = null;
    for (String user : users) {
      id = sign(user, Map.of());
    }
    return id;
  }

  final String sign(String user, Map<String, ?> variables) {
    String id = itemOf(user);
    as(user, () -> tasks().complete(id, variables));
    return id;
  }

  final void assertFinished(String instanceId) {
    assertThat(open()).isEmpty();
    assertThat(
            history()
                .createHistoricProcessInstanceQuery()
                .processInstanceId(instanceId)
                .singleResult())
        .satisfies(
            instance -> {
              assertThat(instance.isEnded()).as("ended").isTrue();
              assertThat(instance.getDeleteReason()).isNull();
            });
    assertNothingIsLeft();
  }
}
