package org.tokenway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.process;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tokenway.api.HistoricTaskInstance;
import org.tokenway.api.Task;
import org.tokenway.api.TaskQuery;
import org.tokenway.api.User;
import org.tokenway.testing.EngineTest;

/** What an inbox asks of the task query. */
class InboxQueryTest extends EngineTest {
  private static final String LARGE = "x".repeat(5_000);

  @Test
  void pagesGiveEveryTaskOnceWithAllItsVariablesThoughTheSortKeysTie() {
    deploy(
        between("fork a join"),
        "<parallelGateway id='fork'/><parallelGateway id='join'/><userTask id='a'/><userTask id='b'/>",
        flows("fork b join"));
    var expected = new HashMap<String, Map<String, Object>>();
    for (int i = 0; i < 12; i++) {
      var variables = new HashMap<String, Object>(Map.of("large", LARGE + i));
      for (int v = 0; v < 40; v++) {
        variables.put("v" + v, i * 100 + v);
      }
      expected.put(start(variables), variables);
    }
    tasks()
        .createTaskQuery()
        .list()
        .forEach(task -> tasks().setVariableLocal(task.getId(), "own", LARGE + task.getId()));

    for (int size : List.of(1, 5, 24)) {
      var seen = new ArrayList<Task>();
      for (int first = 0; first < 24; first += size) {
        int from = first;
        TaskQuery query =
            tasks()
                .createTaskQuery()
                .includeProcessVariables()
                .includeTaskLocalVariables()
                .orderByTaskPriority();
        assertThat(database().statementsOf(() -> seen.addAll(query.listPage(from, size))))
            .hasSize(3);
      }
      assertThat(seen).hasSize(24).extracting(Task::getId).doesNotHaveDuplicates();
      for (Task task : seen) {
        assertThat(task.getProcessVariables()).isEqualTo(expected.get(task.getProcessInstanceId()));
        assertThat(task.getTaskLocalVariables()).isEqualTo(Map.of("own", LARGE + task.getId()));
      }
    }
  }

  @Test
  void tasksWithOneCandidateAndWithSeveralArePagedAndCountedTogether() {
    deploy(between("a"), "<userTask id='a' x:candidateGroups='${groups}'/>");
    var offered = new ArrayList<String>();
    for (String groups :
        List.of("east", "east,west", "north", "west,east", "east", "north,south", "west")) {
      String id = start(Map.of("groups", groups));
      if (groups.contains("st")) {
        offered.add(0, id);
      }
      advance("PT1M");
    }
    List<String> many =
        IntStream.range(0, 500)
            .mapToObj(i -> i == 7 ? "east" : i == 480 ? "west" : "g" + i)
            .toList();
    TaskQuery query =
        tasks().createTaskQuery().taskCandidateGroupIn(many).orderByTaskCreateTime().desc();

    assertThat(query.count()).isEqualTo(5);
    assertThat(Stream.of(0, 2, 4).flatMap(first -> query.listPage(first, 2).stream()))
        .extracting(Task::getProcessInstanceId)
        .isEqualTo(offered);
    assertThat(query.taskCandidateGroup("west").count()).isEqualTo(3);
    assertThat(tasks().createTaskQuery().taskCandidateGroupIn(List.of()).list()).isEmpty();
  }

  @Test
  void endedTasksHaveTheirVariablesToo() {
    deploy(between("a"), "<userTask id='a'/>");
    start(Map.of("large", LARGE));
    tasks().complete(task("a").getId(), Map.of("verdict", "yes"), true);

    HistoricTaskInstance done =
        history()
            .createHistoricTaskInstanceQuery()
            .includeProcessVariables()
            .includeTaskLocalVariables()
            .singleResult();

    assertThat(done.getProcessVariables()).isEqualTo(Map.of("large", LARGE));
    assertThat(done.getTaskLocalVariables()).isEqualTo(Map.of("verdict", "yes"));
  }

  @ParameterizedTest
  @CsvSource({
    "APPROVE,2",
    "' laptops  erin ',1",
    "ÉCRAN,1",
    "笔记本,1",
    "ＰＯ-7,1",
    "100%,1",
    "_,0",
    "laptops écran,0",
    "' ',2"
  })
  void aSearchFindsEachWordAsText(String search, int found) {
    deploy(
        between("a"),
        "<userTask id='a' name='Approve'><documentation>${item}</documentation></userTask>");
    as(
        "erin",
        () -> runtime().startProcessInstanceByKey("main", "PO-7", Map.of("item", "Laptops 笔记本电脑")));
    start(Map.of("item", "Écran, 100% matt"));

    assertThat(tasks().createTaskQuery().taskMatches(search).count()).isEqualTo(found);
  }

  @Test
  void aRequesterSeesWhoHasTheRequestAlsoInACalledProcess() {
    deployDocument(process("called", between("a"), "<userTask id='a' x:assignee='maria'/>"));
    deploy(between("call"), "<callActivity id='call' calledElement='called'/>");
    var requests = new ArrayList<String>();
    as("erin", () -> requests.add(start()));
    as("otto", () -> requests.add(start()));

    as(
        "erin",
        () -> {
          assertThat(
                  tasks()
                      .createTaskQuery()
                      .taskRequestedBy("erin")
                      .rootProcessInstanceIdIn(requests)
                      .list())
              .extracting(Task::getRootProcessInstanceId, Task::getAssignee)
              .containsExactly(tuple(requests.get(0), "maria"));
          assertThat(tasks().createTaskQuery().taskRequestedBy("otto").list()).isEmpty();
        });
  }

  @Test
  void whoeverReturnsAnUnclaimedTaskHasDoneIt() {
    deploy(between("a"), "<userTask id='a' x:candidateUsers='maria'/>");
    as("erin", this::start);

    as(
        "maria",
        () -> {
          engine()
              .getApprovalService()
              .returnToRequester(task("a").getId(), "A second quote, please");
          assertThat(
                  history()
                      .createHistoricTaskInstanceQuery()
                      .taskAssignee("maria")
                      .finished()
                      .list())
              .extracting(HistoricTaskInstance::getDeleteReason)
              .containsExactly("Returned");
        });
  }

  @Test
  void peopleAndRequestsAreFoundByPartsOfTheirNames() {
    identity().saveUser(new User("u1").withFirstName("Lena").withLastName("Chen"));
    identity().saveUser(new User("u2").withFirstName("丽").withLastName("王"));
    deploy(between("a"), "<userTask id='a'/>");
    runtime().startProcessInstanceByKey("main", "Twelve Laptops");
    start();

    assertThat(identity().createUserQuery().userMatches("chen LE").list())
        .extracting(User::getId)
        .containsExactly("u1");
    assertThat(identity().createUserQuery().userMatches("王丽").list())
        .extracting(User::getId)
        .containsExactly("u2");
    assertThat(identity().createUserQuery().userIds(Set.of("u2", "u3")).count()).isEqualTo(1);
    assertThat(
            runtime()
                .createProcessInstanceQuery()
                .processInstanceBusinessKeyMatches("laptop twelve")
                .count())
        .isEqualTo(1);
  }
}
