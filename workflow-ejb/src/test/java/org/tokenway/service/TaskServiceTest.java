package org.tokenway.service;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.userTasks;
import static org.tokenway.testing.Calls.assertRefused;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tokenway.api.HistoricVariableInstance;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.Task;
import org.tokenway.api.TaskAlreadyClaimedException;
import org.tokenway.testing.EngineTest;

class TaskServiceTest extends EngineTest {
  @Test
  void aTaskHasWhatItsModelGivesIt() {
    deploy(
        between("a"),
        """
        <userTask id='a' name='Review ${order}' x:assignee='${boss}' x:owner='olga' x:candidateUsers='cy, ${others}'
            x:candidateGroups='${teams}' x:dueDate='P2D' x:priority='${rank}' x:category='sales' x:formKey='review'>
          <documentation>Order ${order}</documentation>
        </userTask>""");
    String id =
        start(
            Map.of(
                "order",
                7,
                "boss",
                " ann ",
                "others",
                "di,ed",
                "teams",
                List.of("east", "west"),
                "rank",
                80));
    Task task = task("a");

    assertThat(task)
        .extracting(
            Task::getName,
            Task::getDescription,
            Task::getPriority,
            Task::getCategory,
            Task::getFormKey,
            Task::getCreateTime,
            Task::getDueDate,
            Task::getProcessInstanceId)
        .containsExactly(
            "Review 7",
            "Order 7",
            80,
            "sales",
            "review",
            clock.instant(),
            Instant.parse("2030-01-03T00:00:00Z"),
            id);
    assertThat(links(task.getId()))
        .containsExactly(
            "assignee ann",
            "owner olga",
            "candidate cy",
            "candidate di",
            "candidate ed",
            "candidate @east",
            "candidate @west");
  }

  @Test
  void aTaskIsChangedThroughTheService() {
    deploy(
        between("a"),
        "<userTask id='a' x:candidateUsers='cy' x:candidateGroups='east' x:dueDate='P1D'/>");
    start();
    String id = task("a").getId();

    tasks().setOwner(id, "olga");
    tasks().setPriority(id, -1);
    tasks().setDueDate(id, null);
    tasks().addCandidateUser(id, "di");
    tasks().addCandidateUser(id, "di");
    tasks().addCandidateGroup(id, "west");
    tasks().deleteCandidateUser(id, "cy");
    tasks().deleteCandidateGroup(id, "east");

    assertThat(task("a")).extracting(Task::getPriority, Task::getDueDate).containsExactly(-1, null);
    assertThat(links(id)).containsExactly("owner olga", "candidate di", "candidate @west");
    assertThat(tasks().createTaskQuery().taskCandidateUser("cy").count()).isZero();
    assertThat(tasks().createTaskQuery().taskCandidateGroup("west").count()).isOne();
    assertRefused(
        InvalidArgumentException.class, () -> tasks().setDueDate(id, Instant.MAX), "due date");
  }

  @Test
  void aClaimHoldsUntilTheTaskIsGivenBackOrHandedOn() {
    deploy(between("a"), userTasks("a"));
    start();
    String id = task("a").getId();

    tasks().claim(id, "ann");
    tasks().claim(id, "ann");
    assertRefused(TaskAlreadyClaimedException.class, () -> tasks().claim(id, "bob"), "'ann'");
    tasks().unclaim(id);
    tasks().claim(id, "bob");
    tasks().setAssignee(id, "cy");
    tasks().complete(id);

    assertThat(history().createHistoricTaskInstanceQuery().singleResult().getAssignee())
        .isEqualTo("cy");
    assertRefused(ObjectNotFoundException.class, () -> tasks().complete(id), "no open task", id);
  }

  @Test
  void localVariablesStayWithTheTask() {
    deploy(between("a b"), userTasks("a b"));
    String instance = start(Map.of("shared", 1, "dropped", 1));
    String id = task("a").getId();
    String large = "x".repeat(100_000);

    tasks().setVariableLocal(id, "draft", large);
    tasks().setVariable(id, "shared", 2);
    tasks().removeVariable(id, "dropped");
    assertThat(tasks().getVariables(id)).containsOnly(entry("draft", large), entry("shared", 2));
    assertThat(tasks().getVariablesLocal(id)).containsOnlyKeys("draft");
    assertThat(tasks().getVariableLocal(id, "shared")).isNull();
    assertThat(List.of(tasks().hasVariable(id, "shared"), tasks().hasVariable(id, "dropped")))
        .containsExactly(true, false);

    tasks().complete(id, Map.of("vote", "yes"), true);

    assertThat(runtime().getVariables(instance)).containsOnly(entry("shared", 2));
    assertThat(
            history()
                .createHistoricVariableInstanceQuery()
                .taskId(id)
                .processInstanceId(instance)
                .list())
        .extracting(
            HistoricVariableInstance::getTaskId,
            HistoricVariableInstance::getVariableName,
            HistoricVariableInstance::getValue)
        .containsExactly(tuple(id, "draft", large), tuple(id, "vote", "yes"));
    assertThat(
            history().createHistoricVariableInstanceQuery().variableName("vote").taskId(id).count())
        .isOne();
  }

  @Test
  void theIdOfSomethingElseIsNoTask() {
    deploy(between("wait"), "<receiveTask id='wait'/>");
    String id = start();
    String wait = runtime().createExecutionQuery().activityId("wait").singleResult().getId();

    for (String other : List.of(id, wait, id + "-999", "")) {
      assertRefused(ObjectNotFoundException.class, () -> tasks().complete(other), "no open task");
      assertRefused(
          ObjectNotFoundException.class, () -> tasks().getVariables(other), "no open task");
      assertThat(tasks().createTaskQuery().taskId(other).singleResult()).isNull();
    }
  }

  private List<String> links(String taskId) {
    return tasks().getIdentityLinksForTask(taskId).stream()
        .map(
            link ->
                link.getType()
                    + " "
                    + requireNonNullElse(link.getUserId(), "@" + link.getGroupId()))
        .toList();
  }
}
