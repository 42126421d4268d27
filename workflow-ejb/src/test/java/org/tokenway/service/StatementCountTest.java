package org.tokenway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Calls.delegating;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.ProcessInstance;
import org.tokenway.api.Task;
import org.tokenway.testing.EngineTest;

/** The engine's speed comes from sending few statements, so a further one must be a decision. */
class StatementCountTest extends EngineTest {
  private static final Map<String, Object> ORDER =
      Map.of("customer", "ann", "sum", 120, "urgent", true);

  @Test
  void startingFindingAndCompletingOneTask() {
    deploy(between("a"), "<userTask id='a' x:assignee='ann'/>");

    List<String> statements =
        database()
            .statementsOf(
                () -> {
                  Task task =
                      tasks().createTaskQuery().processInstanceId(start(ORDER)).singleResult();
                  tasks().complete(task.getId(), Map.of("approved", true));
                });

    assertThat(statements).hasSize(10);
  }

  @Test
  void aProcessThatNeverWaits() {
    beans.put("work", (JavaDelegate) execution -> execution.setVariable("done", true));
    deploy(
        between("fork work join"),
        "<parallelGateway id='fork'/><parallelGateway id='join'/><task id='beside'/>",
        flows("fork beside join"),
        delegating("work"));

    assertThat(database().statementsOf(() -> start(ORDER))).hasSize(3);
  }

  @Test
  void callsOfOneProcessLookItUpOnce() {
    deployDocument(process("called", between("a"), "<task id='a'/>"));
    deploy(
        between("call"),
        "<callActivity id='call' calledElement='called'><multiInstanceLoopCharacteristics><loopCardinality>20</loopCardinality></multiInstanceLoopCharacteristics></callActivity>");

    assertThat(database().statementsOf(this::start))
        .filteredOn(statement -> statement.startsWith("select"))
        .hasSize(2);
  }

  @Test
  void removingEndedInstancesWhateverTheirNumber() {
    deploy(between("a"), "<userTask id='a'/>");
    String running = start(ORDER);
    var ended = new ArrayList<String>();
    for (int i = 0; i < 20; i++) {
      ended.add(start(ORDER));
      runtime().deleteProcessInstance(ended.get(i), "Not needed");
    }

    assertThatThrownBy(
            () -> history().deleteHistoricProcessInstances(List.of(ended.get(0), running)))
        .hasMessageContaining(running + " is still running");
    assertThat(database().statementsOf(() -> history().deleteHistoricProcessInstances(ended)))
        .hasSize(10);
    assertThat(history().createHistoricProcessInstanceQuery().list())
        .extracting(ProcessInstance::getId)
        .containsExactly(running);
    assertThat(history().createHistoricTaskInstanceQuery().count()).isEqualTo(1);
  }

  @Test
  void aPageOfAUsersInboxWhateverItsSize() {
    deploy(between("a"), "<userTask id='a' x:candidateUsers='ann' x:candidateGroups='east'/>");
    IntStream.range(0, 10).forEach(each -> start(ORDER));

    as(
        "ann",
        () ->
            assertThat(
                    database()
                        .statementsOf(
                            () ->
                                assertThat(
                                        tasks()
                                            .createTaskQuery()
                                            .taskCandidateOrAssigned("ann")
                                            .listPage(0, 20))
                                    .hasSize(10)))
                .hasSize(3)); // Her groups, whom she acts for, and the page.
  }
}
