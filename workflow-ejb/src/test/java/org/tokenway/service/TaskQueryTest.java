package org.tokenway.service;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Calls.assertRefused;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tokenway.api.Group;
import org.tokenway.api.HistoricTaskInstanceQuery;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.Query;
import org.tokenway.api.Task;
import org.tokenway.api.TaskFilters;
import org.tokenway.api.TaskInfo;
import org.tokenway.api.TaskQuery;
import org.tokenway.api.User;
import org.tokenway.testing.EngineTest;

/** Three instances, started a day apart, with the tasks a, b and c. */
class TaskQueryTest extends EngineTest {
  private final Instant dayOne = clock.instant();
  private final Instant dayTwo = dayOne.plus(Duration.ofDays(1));
  private final Instant due = Instant.parse("2030-02-01T00:00:00Z");

  @BeforeEach
  void startThreeInstances() {
    identity().saveUser(new User("ann"));
    identity().saveGroup(new Group("east"));
    identity().createMembership("ann", "east");
    startWith(
        "a",
        "name='Überweisung 100%' x:assignee='ann' x:priority='70' x:category='pay' x:dueDate='2030-02-01T00:00:00Z'");
    startWith(
        "b",
        "name='Call back\\' x:candidateGroups='east' x:owner='olga' x:priority='20' x:dueDate='2030-03-01T00:00:00Z'");
    startWith("c", "x:candidateUsers='bob' x:candidateGroups='west'");
  }

  private void startWith(String task, String attributes) {
    deployDocument(
        process("p" + task, between(task), "<userTask id='" + task + "' " + attributes + "/>"));
    runtime().startProcessInstanceByKey("p" + task, "key-" + task, Map.of("letter", task));
    clock.advance(Duration.ofDays(1));
  }

  @Test
  void openAndHistoricTasksAreFilteredAndSortedAlike() {
    checkFilters(tasks()::createTaskQuery);
    checkFilters(history()::createHistoricTaskInstanceQuery);
    checkOrders(tasks()::createTaskQuery);
    checkOrders(history()::createHistoricTaskInstanceQuery);
  }

  private <Q extends TaskFilters<Q, R>, R extends TaskInfo> void checkFilters(Supplier<Q> all) {
    Task a = task("a");
    assertFinds(all.get().taskId(a.getId()), "a");
    assertFinds(all.get().executionId(a.getExecutionId()), "a");
    assertFinds(all.get().taskName("Überweisung 100%"), "a");
    assertFinds(all.get().taskName("' or ''='"), "");
    assertFinds(all.get().taskNameLike("%"), "ab");
    assertFinds(all.get().taskNameLike("%\\%"), "a");
    assertFinds(all.get().taskNameLike("_all%\\"), "b");
    assertFinds(all.get().taskNameLike("über%"), "");
    assertFinds(all.get().taskNameLikeIgnoreCase("über%"), "a");
    assertFinds(all.get().taskDefinitionKey("b"), "b");
    assertFinds(all.get().taskDefinitionKeyLike("c%"), "c");
    assertFinds(all.get().taskCategory("pay"), "a");
    assertFinds(all.get().taskAssignee("ann"), "a");
    assertFinds(all.get().taskOwner("olga"), "b");
    assertFinds(all.get().taskUnassigned(), "bc");
    assertFinds(all.get().taskCandidateUser("ann"), "b");
    assertFinds(all.get().taskCandidateUser("bob"), "c");
    assertFinds(all.get().taskCandidateUser("west"), "");
    assertFinds(all.get().taskCandidateGroup("west"), "c");
    assertFinds(all.get().taskCandidateGroupIn(List.of("east", "west")), "bc");
    assertFinds(all.get().taskCandidateGroupIn(List.of()), "");
    assertFinds(all.get().taskCandidateOrAssigned("ann"), "ab");
    assertFinds(all.get().taskCandidateOrAssigned("ann").taskMaxPriority(20), "b");
    assertFinds(all.get().taskInvolvedUser("olga"), "b");
    assertFinds(all.get().taskPriority(50), "c");
    assertFinds(all.get().taskMinPriority(50), "ac");
    assertFinds(all.get().taskCreatedAfter(dayTwo), "c");
    assertFinds(all.get().taskCreatedBefore(dayTwo), "a");
    assertFinds(all.get().taskCreatedAfter(Instant.MIN).taskCreatedBefore(Instant.MAX), "abc");
    assertFinds(all.get().taskDueDate(due), "a");
    assertFinds(all.get().taskDueAfter(due), "b");
    assertFinds(all.get().taskDueBefore(due.plusMillis(1)), "a");
    assertFinds(all.get().withoutTaskDueDate(), "c");
    assertFinds(all.get().processInstanceId(a.getProcessInstanceId()), "a");
    assertFinds(
        all.get()
            .processInstanceIdIn(
                List.of(a.getProcessInstanceId(), "?", task("c").getProcessInstanceId())),
        "ac");
    assertFinds(
        all.get().processInstanceIdIn(Collections.nCopies(1000, a.getProcessInstanceId())), "a");
    assertFinds(all.get().processInstanceIdIn(List.of()), "");
    assertFinds(all.get().processInstanceBusinessKey("key-b"), "b");
    assertFinds(all.get().processDefinitionId(a.getProcessDefinitionId()), "a");
    assertFinds(all.get().processDefinitionKey("pc"), "c");
    assertFinds(all.get().processDefinitionKeyIn(List.of("pa", "pb")).taskUnassigned(), "b");
    assertFinds(all.get().processVariableValueEquals("letter", "b"), "b");
    assertRefused(
        LimitExceededException.class,
        () -> all.get().processInstanceIdIn(Collections.nCopies(1001, "a")),
        "at most 1000");
  }

  private <Q extends TaskFilters<Q, R>, R extends TaskInfo> void checkOrders(Supplier<Q> all) {
    assertFinds(all.get().orderByTaskId().desc(), "cba");
    assertFinds(all.get().orderByProcessInstanceId().desc(), "cba");
    assertFinds(all.get().orderByTaskName(), "bac");
    assertFinds(all.get().orderByTaskName().desc(), "cab");
    assertFinds(all.get().orderByTaskPriority().asc(), "bca");
    assertFinds(all.get().orderByTaskCreateTime().desc(), "cba");
    assertFinds(all.get().orderByDueDate().desc(), "cba");
    assertFinds(all.get().orderByTaskAssignee().orderByTaskPriority().desc(), "acb");
    assertRefused(InvalidArgumentException.class, all.get()::desc, "orderBy");
    assertRefused(InvalidArgumentException.class, () -> all.get().listPage(-1, 1), "negative");
    assertRefused(ProcessEngineException.class, all.get()::singleResult, "several");
  }

  @Test
  void endedTasksAreOnlyInHistory() {
    complete("b");
    Instant between = clock.instant().plusSeconds(1);
    clock.advance(Duration.ofHours(1));
    complete("a");
    Supplier<HistoricTaskInstanceQuery> all = history()::createHistoricTaskInstanceQuery;

    assertFinds(tasks().createTaskQuery(), "c");
    assertFinds(all.get().finished(), "ab");
    assertFinds(all.get().unfinished(), "c");
    assertFinds(all.get().processFinished(), "ab");
    assertFinds(all.get().processUnfinished(), "c");
    assertFinds(all.get().taskCompletedBefore(between), "b");
    assertFinds(all.get().taskCompletedAfter(between), "a");
    assertFinds(all.get().processVariableValueEquals("letter", "a"), "a");
    assertFinds(all.get().orderByHistoricTaskInstanceEndTime(), "bac");
    assertFinds(all.get().orderByHistoricTaskInstanceStartTime().desc(), "cba");
    assertThat(all.get().taskDefinitionKey("b").singleResult().getDurationInMillis())
        .isEqualTo(Duration.ofDays(2).toMillis());
  }

  @Test
  void pagesGiveEachTaskOnceWhenSortKeysTie() {
    IntStream.range(0, 20).forEach(each -> runtime().startProcessInstanceByKey("pc"));
    TaskQuery query = tasks().createTaskQuery().orderByTaskPriority().desc().orderByTaskDueDate();

    List<String> paged =
        IntStream.range(0, 7)
            .boxed()
            .flatMap(page -> query.listPage(page * 4, 4).stream())
            .map(Task::getId)
            .toList();

    assertThat(paged)
        .hasSize(23)
        .doesNotHaveDuplicates()
        .isEqualTo(query.list().stream().map(Task::getId).toList());
    assertThat(query.listPage(0, 0)).isEmpty();
    assertThat(query.listPage(22, Integer.MAX_VALUE)).hasSize(1);
  }

  private static void assertFinds(Query<?, ? extends TaskInfo> query, String tasks) {
    assertThat(query.list().stream().map(TaskInfo::getTaskDefinitionKey).collect(joining()))
        .isEqualTo(tasks);
    assertThat(query.count()).isEqualTo(tasks.length());
  }
}
