package org.tokenway.approval;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.tokenway.api.ApprovalService;
import org.tokenway.testing.Bpmn;
import org.tokenway.testing.EngineTest;

/**
 * A test of approval operations, on models that may use Tokenway's own settings under the prefix
 * {@code tw}.
 */
abstract class ApprovalTest extends EngineTest {
  final ApprovalService approvals() {
    return engine().getApprovalService();
  }

  final void deployWithSettings(String... elements) {
    deployDocument(
        Bpmn.process("main", elements)
            .replaceFirst("<process ", "<process xmlns:tw='urn:tokenway:bpmn' "));
  }

  /** Gives a user task for each of the ids, assigned to the user of the same name. */
  static String tasksOf(String ids) {
    return Arrays.stream(ids.split(" "))
        .map("<userTask id='%1$s' x:assignee='%1$s'/>"::formatted)
        .collect(joining());
  }

  /** Completes a user's one open task as that user, and returns its id. */
  final String sign(String user) {
    String task = taskOf(user);
    as(user, () -> tasks().complete(task));
    return task;
  }

  final String taskOf(String user) {
    return tasks().createTaskQuery().taskAssignee(user).singleResult().getId();
  }

  /** Returns what a user gets. */
  final <T> T askAs(String user, Supplier<T> question) {
    var answer = new AtomicReference<T>();
    as(user, () -> answer.set(question.get()));
    return answer.get();
  }

  /** Returns each operation on an instance as "who what argument for whom: why". */
  final List<String> audit(String instance) {
    return history()
        .createHistoricDetailQuery()
        .processInstanceId(instance)
        .operations()
        .list()
        .stream()
        .map(
            line ->
                line.getUserId()
                    + " "
                    + line.getName()
                    + (line.getValue() == null ? "" : " " + line.getValue())
                    + (line.getOnBehalfOf() == null ? "" : " for " + line.getOnBehalfOf())
                    + (line.getReason() == null ? "" : ": " + line.getReason()))
        .toList();
  }

  /** Returns who has the open tasks, sorted. */
  final List<String> holders() {
    return tasks().createTaskQuery().list().stream()
        .map(task -> String.valueOf(task.getAssignee()))
        .sorted()
        .toList();
  }
}
