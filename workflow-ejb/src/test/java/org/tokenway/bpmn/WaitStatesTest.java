package org.tokenway.bpmn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.tokenway.bpmn.Xml.after;
import static org.tokenway.bpmn.Xml.boundary;
import static org.tokenway.bpmn.Xml.call;
import static org.tokenway.bpmn.Xml.catching;
import static org.tokenway.bpmn.Xml.element;
import static org.tokenway.bpmn.Xml.end;
import static org.tokenway.bpmn.Xml.handler;
import static org.tokenway.bpmn.Xml.message;
import static org.tokenway.bpmn.Xml.parallel;
import static org.tokenway.bpmn.Xml.service;
import static org.tokenway.bpmn.Xml.signal;
import static org.tokenway.bpmn.Xml.subProcess;
import static org.tokenway.bpmn.Xml.times;
import static org.tokenway.bpmn.Xml.when;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flowIf;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.userTasks;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tokenway.api.ActivityStatistics;
import org.tokenway.api.HistoricDetail;
import org.tokenway.api.ObjectNotFoundException;

/** Why instances wait, one by one and counted. */
class WaitStatesTest extends Scenario {
  private static final String FAILS = service("order x:async='true'", "${missing.call()}");

  @Test
  void everyWayToWaitHasOneEntry() {
    define("child", between("inner"), userTasks("inner"));
    String instance =
        run(
            between("fork a"),
            parallel("fork"),
            "<userTask id='a' name='Approve' x:candidateGroups='east' x:dueDate='P1D'/>",
            boundary("remind", "a", false, after("PT1H")),
            catching("pause", after("PT2H")),
            catching("letter", message("m")),
            catching("either", signal("s"), when("${false}")),
            element("receiveTask", "receive"),
            element("eventBasedGateway", "race"),
            catching("first", message("n")),
            catching("second", after("PT3H")),
            subProcess("sub", userTasks("deep")),
            call("call", "child"),
            element("adHocSubProcess", "free", userTasks("maybe")),
            FAILS,
            handler("stop", true, signal("t"), "stopped", end("stopped")),
            flows("fork pause", "fork letter", "fork either", "fork receive", "fork race first"),
            flows("race second", "fork sub", "fork call", "fork free", "fork order"));

    assertThat(waits(instance))
        .containsExactlyInAnyOrder(
            "TASK a",
            "TIMER pause",
            "MESSAGE letter m",
            "SIGNAL either s",
            "CONDITION either",
            "TRIGGER receive",
            "MESSAGE first n",
            "TIMER second",
            "TASK deep",
            "TASK inner",
            "TRIGGER free",
            "JOB order",
            "aside TIMER remind",
            "aside SIGNAL stopStart t");
    assertThat(operator().getWaitStates(instance, 1))
        .singleElement()
        .satisfies(
            wait -> {
              assertThat(wait.getExecutionId()).isEqualTo(task("a").getId());
              assertThat(wait.getActivityName()).isEqualTo("Approve");
              assertThat(wait.getCandidateGroups()).containsExactly("east");
              assertThat(wait.getSince()).isEqualTo(clock.instant());
              assertThat(wait.getDueTime()).isEqualTo(task("a").getDueDate()).isNotNull();
            });
    assertThat(waits(task("inner").getProcessInstanceId())).containsExactly("TASK inner");
    operator().cancel(instance, "Enough");
    assertThat(waits(instance)).isEmpty();
  }

  @Test
  void aJoinNamesWhatCanStillCome() {
    String instance =
        run(
            between("split a join"),
            element("inclusiveGateway", "split"),
            element("inclusiveGateway", "join"),
            userTasks("a b never"),
            "<userTask id='c' name='Legal'/>",
            flowIf("split", "never", "${false}"),
            flows("split b join", "split c join", "never join"));
    complete("a");

    assertThat(waits(instance)).containsExactly("TASK b", "TASK c", "JOIN join b, Legal");
  }

  @Test
  void onlyAdministratorsLearnWhyAJobFailed() {
    define("main", between("order"), FAILS);
    var instance = new AtomicReference<String>();
    as("ann", () -> instance.set(start()));
    Instant began = clock.instant();
    clock.advance(Duration.ofMinutes(1));
    runJobs();
    assertThat(waits(instance.get())).singleElement().asString().matches("JOB order .*missing.*");
    management().setJobRetries(executionAt("order"), 0);

    assertThat(waits(instance.get()))
        .singleElement()
        .asString()
        .matches("INCIDENT order .*missing.*");
    assertThat(operator().getWaitStates(instance.get(), 1).get(0).getSince()).isEqualTo(began);
    as(
        "ann",
        () -> {
          assertThat(waits(instance.get())).containsExactly("INCIDENT order");
          assertThat(history().createHistoricDetailQuery().operations().list())
              .extracting(HistoricDetail::getName, HistoricDetail::getValue)
              .contains(tuple("jobFailed", null));
        });
    as(
        "bob",
        () ->
            assertThatThrownBy(() -> waits(instance.get()))
                .isInstanceOf(ObjectNotFoundException.class));
    assertThatThrownBy(() -> waits("unknown")).isInstanceOf(ObjectNotFoundException.class);
  }

  @Test
  void theStatementsDoNotGrowWithTheInstance() {
    define("main", between("each"), subProcess("each", times("${n}", false), userTasks("a")));
    String small = start(Map.of("n", 2));
    String large = start(Map.of("n", 300));

    assertThat(database().statementsOf(() -> assertThat(waits(small)).hasSize(2))).hasSize(4);
    assertThat(database().statementsOf(() -> assertThat(waits(large)).hasSize(50))).hasSize(2);
  }

  @Test
  void statisticsCountWhatWaitsAtEachElement() {
    define("child", between("inner"), userTasks("inner"));
    define(
        "main",
        between("a call order"),
        "<userTask id='a' name='Approve'/>",
        boundary("remind", "a", false, after("P9D")),
        call("call", "child"),
        FAILS);
    Stream.generate(this::start).limit(4).forEach(each -> clock.advance(Duration.ofHours(1)));
    String definition = task("a").getProcessDefinitionId();
    complete("a", "inner", "a");
    String child = task("inner").getProcessDefinitionId();
    management().setJobRetries(executionAt("order"), 0);
    clock.advance(Duration.ofHours(1));

    assertThat(operator().getActivityStatistics(definition))
        .extracting(
            ActivityStatistics::getActivityId,
            ActivityStatistics::getActivityName,
            ActivityStatistics::getWaiting,
            ActivityStatistics::getIncidents,
            at -> at.getAverageWait().toMinutes(),
            at -> at.getLongestWait().toMinutes())
        .containsExactly(
            tuple("a", "Approve", 2L, 0L, 150L, 180L),
            tuple("call", null, 1L, 0L, 60L, 60L),
            tuple("order", null, 1L, 1L, 60L, 60L));
    operator().cancel(task("a").getProcessInstanceId(), "Enough");
    assertThat(
            database()
                .statementsOf(
                    () ->
                        assertThat(
                                operator()
                                    .countRunningInstances(List.of(definition, child, "none")))
                            .isEqualTo(Map.of(definition, 3L, child, 1L, "none", 0L))))
        .hasSize(1);
    assertThat(operator().countRunningInstances(List.of())).isEmpty();
  }

  private List<String> waits(String instance) {
    return operator().getWaitStates(instance, 50).stream()
        .map(
            wait ->
                (wait.isAside() ? "aside " : "")
                    + wait.getKind()
                    + " "
                    + wait.getActivityId()
                    + (wait.getDetail() == null ? "" : " " + wait.getDetail()))
        .toList();
  }
}
