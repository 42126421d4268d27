package org.tokenway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;
import static org.tokenway.testing.Calls.assertRefused;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tokenway.api.HistoricActivityInstance;
import org.tokenway.api.HistoricActivityInstanceQuery;
import org.tokenway.api.HistoricDetail;
import org.tokenway.api.HistoricDetailQuery;
import org.tokenway.api.HistoricVariableInstance;
import org.tokenway.api.HistoricVariableInstanceQuery;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.Task;
import org.tokenway.testing.EngineTest;

class HistoryServiceTest extends EngineTest {
  @Test
  void activitiesAreFilteredAndSorted() {
    deploy(between("review ship"), "<userTask id='review' name='Review'/>", userTasks("ship"));
    String id = start();
    Task review = task("review");
    tasks().claim(review.getId(), "ann");
    clock.advance(Duration.ofHours(1));
    complete("review");
    Supplier<HistoricActivityInstanceQuery> all = history()::createHistoricActivityInstanceQuery;

    assertThat(all.get().activityName("Review").singleResult())
        .extracting(
            HistoricActivityInstance::getTaskId,
            HistoricActivityInstance::getAssignee,
            HistoricActivityInstance::getDurationInMillis,
            HistoricActivityInstance::getProcessInstanceId)
        .containsExactly(review.getId(), "ann", 3_600_000L, id);
    assertFinds(
        all.get().processDefinitionId(review.getProcessDefinitionId()), "start", "review", "ship");
    assertFinds(all.get().processDefinitionId("other"));
    assertFinds(all.get().activityId("ship"), "ship");
    assertFinds(all.get().activityType("userTask"), "review", "ship");
    assertFinds(all.get().taskAssignee("ann"), "review");
    assertFinds(all.get().finished(), "start", "review");
    assertFinds(all.get().unfinished(), "ship");
    assertFinds(all.get().orderByActivityId(), "review", "ship", "start");
    assertFinds(
        all.get().orderByHistoricActivityInstanceStartTime().desc(), "ship", "review", "start");
    assertFinds(
        all.get().orderByHistoricActivityInstanceEndTime().desc(), "ship", "review", "start");
  }

  @Test
  void pagesOfActivitiesReachAcrossManyRows() {
    deploy(between("a"), userTasks("a"));
    List<String> ids = IntStream.range(0, 70).mapToObj(each -> start()).toList();
    for (Task task : tasks().createTaskQuery().list()) {
      tasks().claim(task.getId(), "ann");
      tasks().complete(task.getId());
    }
    HistoricActivityInstanceQuery query =
        history().createHistoricActivityInstanceQuery().activityId("a");

    assertThat(
            IntStream.range(0, 3).boxed().flatMap(page -> query.listPage(page * 30, 30).stream()))
        .allMatch(run -> run.getEndTime() != null)
        .extracting(HistoricActivityInstance::getProcessInstanceId)
        .isEqualTo(ids);
  }

  @Test
  void variablesOutliveTheirInstance() {
    deploy(between("a"), userTasks("a"));
    String first = start(Map.of("z", 1, "large", new byte[100_000]));
    String second = start(Map.of("z", 2));
    complete("a", Map.of("z", 3));
    Supplier<HistoricVariableInstanceQuery> all = history()::createHistoricVariableInstanceQuery;

    assertThat(variable(first, "large")).isEqualTo(new byte[100_000]);
    assertThat(all.get().variableName("z").orderByProcessInstanceId().desc().list())
        .extracting(HistoricVariableInstance::getValue)
        .containsExactly(2, 3);
    assertThat(all.get().variableValueEquals("z", 2).singleResult().getProcessInstanceId())
        .isEqualTo(second);
    assertThat(all.get().orderByVariableName().desc().list())
        .extracting(HistoricVariableInstance::getVariableName)
        .containsExactly("z", "z", "large");
  }

  @Test
  void theAuditTrailTellsWhoDidWhat() {
    deploy(between("a b"), "<userTask id='a' x:candidateUsers='ann'/>", userTasks("b"));
    String id = start(Map.of("sum", 1));
    clock.advance(Duration.ofHours(1));
    as(
        "ann",
        () -> {
          tasks().claim(task("a").getId(), "ann");
          complete("a", Map.of("scan", new byte[100_000]));
        });
    runtime().removeVariable(id, "sum");
    runtime().deleteProcessInstance(id, "Duplicate");
    Supplier<HistoricDetailQuery> all =
        () -> history().createHistoricDetailQuery().processInstanceId(id);

    assertThat(all.get().list())
        .map(
            line ->
                line.getUserId()
                    + " "
                    + line.getKind()
                    + " "
                    + line.getName()
                    + " "
                    + (line.getReason() == null ? line.getValue() : line.getReason()))
        .containsExactly(
            "null VARIABLE_SET sum 1",
            "null FLOW_TAKEN start_a null",
            "ann OPERATION claim ann",
            "ann OPERATION complete null",
            "ann LARGE_VARIABLE_SET scan null",
            "ann FLOW_TAKEN a_b null",
            "null VARIABLE_REMOVED sum null",
            "null OPERATION deleteProcessInstance Duplicate");
    assertThat(all.get().variableUpdates().list())
        .extracting(HistoricDetail::getName)
        .containsExactly("sum", "scan", "sum");
    assertThat(all.get().operations().userId("ann").orderByTime().desc().list())
        .extracting(HistoricDetail::getName, HistoricDetail::getTime)
        .containsExactly(tuple("complete", clock.instant()), tuple("claim", clock.instant()));
  }

  @Test
  void deletingHistoryLeavesNoRowOfThatInstanceAndAllOfOthers() {
    deployDocument(
        process("main", between("call"), "<callActivity id='call' calledElement='part'/>"),
        process("part", "<startEvent id='in'/>", flows("in a"), userTasks("a")));
    start(Map.of("large", new byte[100_000]));
    Map<String, Long> before = management().getTableCount();
    String id = start(Map.of("large", new byte[100_000]));
    Task task = tasks().createTaskQuery().list().get(1);
    tasks().setVariableLocal(task.getId(), "draft", new byte[100_000]);

    assertRefused(
        InvalidArgumentException.class,
        () -> history().deleteHistoricProcessInstance(id),
        "still running");
    tasks().complete(task.getId());
    assertRefused(
        InvalidArgumentException.class,
        () -> history().deleteHistoricProcessInstance(task.getProcessInstanceId()),
        "part of " + id);
    history().deleteHistoricProcessInstance(id);

    assertThat(management().getTableCount()).isEqualTo(before);
    assertRefused(
        ObjectNotFoundException.class, () -> history().deleteHistoricProcessInstance(id), id);
  }

  private static void assertFinds(HistoricActivityInstanceQuery query, String... activities) {
    assertThat(query.list())
        .extracting(HistoricActivityInstance::getActivityId)
        .containsExactly(activities);
    assertThat(query.count()).isEqualTo(activities.length);
  }
}
