package org.tokenway.bpmn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.bpmn.Xml.after;
import static org.tokenway.bpmn.Xml.boundary;
import static org.tokenway.bpmn.Xml.call;
import static org.tokenway.bpmn.Xml.element;
import static org.tokenway.bpmn.Xml.escalation;
import static org.tokenway.bpmn.Xml.extensions;
import static org.tokenway.bpmn.Xml.forEachItem;
import static org.tokenway.bpmn.Xml.service;
import static org.tokenway.bpmn.Xml.subProcess;
import static org.tokenway.bpmn.Xml.throwing;
import static org.tokenway.bpmn.Xml.times;
import static org.tokenway.bpmn.Xml.until;
import static org.tokenway.bpmn.Xml.when;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.userTasks;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.Task;

class RepetitionTest extends Scenario {
  private static final String COLLECT =
      "<loopDataOutputRef>results</loopDataOutputRef><outputDataItem name='result'/>";

  @Test
  void resultsKeepTheOrderOfTheInstancesThatCompleted() {
    String id =
        run(
            Map.of("items", List.of("a", "b", "c")),
            element("userTask", "vote", forEachItem(false, COLLECT, until("${result == 'a!'}"))));
    List<Task> votes = tasksAt("vote");

    tasks().complete(votes.get(2).getId(), Map.of("result", "c!"));
    tasks().complete(votes.get(0).getId(), Map.of("result", "a!"));

    assertThat(variable(id, "results")).isEqualTo(List.of("a!", "c!"));
    assertNothingIsLeft();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void resultsOfManyCalledInstancesAreCollected(boolean sequential) {
    define("twice", service("work x:resultVariable='out'", "${in * 2}"));

    String id =
        run(
            Map.of("items", IntStream.range(0, 300).boxed().toList()),
            call(
                "c",
                "twice",
                extensions(
                    "<x:in source='item' target='in'/><x:out source='out' target='result'/>"),
                forEachItem(sequential, COLLECT)));

    assertThat(variable(id, "results"))
        .isEqualTo(IntStream.range(0, 300).mapToObj(item -> item * 2L).toList());
  }

  @Test
  void collectionIsFrozenAtTheStart() {
    String id =
        run(
            Map.of("items", List.of("a", "b")),
            element("userTask", "work x:assignee='${item}'", forEachItem(true)));

    runtime().setVariable(id, "items", List.of("x", "y", "z"));
    complete("work");

    assertThat(task("work").getAssignee()).isEqualTo("b");
    finishWith("work");
  }

  @Test
  void boundaryEventsOfAMultiInstanceCallBelongToTheWhole() {
    define("called", userTasks("work"), throwing("up", escalation("X")), between("work up"));
    run(
        call("c", "called", times(3, false)),
        userTasks("told reminded late"),
        boundary("escalated", "c", false, escalation("X")),
        boundary("remind", "c", false, after("PT1H")),
        boundary("deadline", "c", true, after("PT2H")),
        flows("escalated told", "remind reminded", "deadline late"));

    complete("work");
    advance("PT1H");
    assertTasks("reminded", "told", "work", "work");
    advance("PT1H");

    finishWith("late", "reminded", "told");
  }

  @Test
  void conditionalBoundaryEventSeesTheCounters() {
    run(
        element("userTask", "vote", times(3, false)),
        boundary("half", "vote", true, when("${nrOfCompletedInstances == 2}")),
        userTasks("next"),
        flows("half next"));

    finishWith("vote", "vote", "next");
  }

  @Test
  void asynchronousInstancesFailAndAreRetriedEachOnItsOwn() {
    run(
        service(
            "work",
            "${loopCounter == 1 ? probe.fail('no') : probe.note(loopCounter)}",
            "<multiInstanceLoopCharacteristics x:asyncBefore='true'>",
            extensions("<x:failedJobRetryTimeCycle>R1/PT1M</x:failedJobRetryTimeCycle>"),
            "<loopCardinality>3</loopCardinality></multiInstanceLoopCharacteristics>"));

    assertThat(runJobs()).hasSize(1);

    assertThat(probe.notes).containsExactly(0, 2);
    assertThat(management().createIncidentQuery().singleResult().getActivityId()).isEqualTo("work");
  }

  @Test
  void instancesRunUpToTheLimitAndNoFurther() {
    configuration.setMaxMultiInstances(50);
    define("main", element("userTask", "work", times("${count}", false)));

    assertThatThrownBy(() -> start(Map.of("count", 51)))
        .isInstanceOf(LimitExceededException.class)
        .hasMessageContaining("maxMultiInstances");
    assertNothingIsLeft();
    start(Map.of("count", 50));

    assertThat(openTasks()).hasSize(50);
  }

  @Test
  void completingOneOfTenThousandCostsNoMoreThanOneOfTen() {
    define(
        "main",
        element(
            "userTask",
            "work",
            times("${count}", false, COLLECT, until("${nrOfCompletedInstances == count}"))),
        boundary("late", "work", true, after("P1D")),
        boundary("withdrawn", "work", true, when("${withdrawn}")));

    List<String> few = statementsToCompleteOneOf(10);
    List<String> many = statementsToCompleteOneOf(10_000);

    // The results of many instances are kept in pieces, and one of those is written.
    assertThat(many).filteredOn(sql -> !sql.contains("tw_value")).isEqualTo(few);
    assertThat(many)
        .hasSizeLessThanOrEqualTo(few.size() + 1)
        .noneMatch(sql -> sql.contains("from tw_task") && sql.contains("between"));
  }

  @Test
  void completingOneInstanceDoesNotWakeTheConditionsOfTheOthers() {
    define(
        "main",
        subProcess(
            "each",
            times("${count}", false),
            userTasks("work"),
            boundary("withdrawn", "work", true, when("${withdrawn}"))));

    assertThat(statementsToCompleteOneOf(200)).isEqualTo(statementsToCompleteOneOf(10));
  }

  private List<String> statementsToCompleteOneOf(int count) {
    String id = start(Map.of("count", count));
    String task = tasks().createTaskQuery().processInstanceId(id).listPage(5, 1).get(0).getId();
    return database().statementsOf(() -> tasks().complete(task, Map.of("result", true)));
  }
}
