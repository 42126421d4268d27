package org.tokenway.service;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;
import static org.tokenway.testing.Calls.assertRefused;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tokenway.api.HistoricProcessInstanceQuery;
import org.tokenway.api.InstanceFilters;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ProcessInstance;
import org.tokenway.api.Query;
import org.tokenway.testing.EngineTest;

/** Three instances, started a day apart, with the business keys a, b and c. */
class InstanceQueryTest extends EngineTest {
  private final Instant dayTwo = clock.instant().plus(Duration.ofDays(1));
  private final List<ProcessInstance> started = new ArrayList<>();

  @BeforeEach
  void startThreeInstances() {
    deploy(between("work"), "<userTask id='work' x:assignee='bob'/>");
    deployDocument(process("another", between("rest"), userTasks("rest")));
    as(
        "ann",
        () ->
            startWith(
                "main", "a", Map.of("sum", -5, "city", "Köln", "day", LocalDate.of(2030, 1, 1))));
    startWith(
        "main",
        "b",
        Map.of("sum", new BigDecimal("10.00"), "city", "x".repeat(5000), "at", dayTwo));
    startWith("another", "c", Collections.singletonMap("city", null));
    runtime().setVariable(started.get(2).getId(), "sum", 100.5);
  }

  private void startWith(String process, String key, Map<String, ?> variables) {
    started.add(runtime().startProcessInstanceByKey(process, key, variables));
    clock.advance(Duration.ofDays(1));
  }

  @Test
  void runningAndHistoricInstancesAreFilteredAndSortedAlike() {
    check(runtime()::createProcessInstanceQuery);
    check(history()::createHistoricProcessInstanceQuery);
  }

  private <Q extends InstanceFilters<Q, R>, R extends ProcessInstance> void check(Supplier<Q> all) {
    assertFinds(all.get().processInstanceId(started.get(1).getId()), "b");
    assertFinds(
        all.get().processInstanceIds(Set.of(started.get(0).getId(), started.get(2).getId())), "ac");
    assertFinds(all.get().processInstanceBusinessKey("c"), "c");
    assertFinds(all.get().processDefinitionKey("main"), "ab");
    assertFinds(all.get().processDefinitionId(started.get(2).getProcessDefinitionId()), "c");
    assertFinds(all.get().startedBy("ann"), "a");
    assertFinds(all.get().involvedUser("ann"), "a");
    assertFinds(all.get().involvedUser("bob"), "ab");
    assertFinds(all.get().involvedUser("bob").processInstanceId(started.get(2).getId()), "");
    assertFinds(all.get().startedAfter(dayTwo), "c");
    assertFinds(all.get().startedBefore(dayTwo), "a");
    assertFinds(all.get().variableValueEquals("sum", 10), "b");
    assertFinds(all.get().variableValueEquals("sum", "10"), "");
    assertFinds(all.get().variableValueEquals("city", "Köln").variableValueEquals("sum", -5L), "a");
    assertFinds(all.get().variableValueEquals("city", "x".repeat(5000)), "b");
    assertFinds(all.get().variableValueEquals("city", null), "c");
    assertFinds(all.get().variableValueNotEquals("city", "Köln"), "bc");
    assertFinds(all.get().variableValueNotEquals("at", "then"), "b");
    assertFinds(all.get().variableValueGreaterThan("sum", 10), "c");
    assertFinds(all.get().variableValueGreaterThanOrEqual("sum", 10), "bc");
    assertFinds(all.get().variableValueLessThan("sum", 10), "a");
    assertFinds(all.get().variableValueLessThanOrEqual("sum", 10.0), "ab");
    assertFinds(all.get().variableValueLessThan("day", LocalDate.of(2030, 1, 2)), "a");
    assertFinds(all.get().variableValueGreaterThan("at", Instant.EPOCH), "b");
    assertFinds(all.get().orderByProcessInstanceId().desc(), "cba");
    assertFinds(all.get().orderByProcessDefinitionKey(), "cab");
    assertFinds(all.get().orderByProcessDefinitionId().desc(), "bac");
    assertFinds(all.get().orderByProcessInstanceBusinessKey().desc(), "cba");
    assertFinds(all.get().orderByProcessInstanceStartTime().desc(), "cba");
    assertRefused(
        InvalidArgumentException.class,
        () -> all.get().variableValueEquals("sum", List.of()),
        "'sum'");
    assertRefused(
        InvalidArgumentException.class,
        () -> all.get().variableValueLessThan("city", "M"),
        "'city'");
  }

  @Test
  void aSearchFindsOnlyTheLatestValue() {
    runtime().setVariable(started.get(0).getId(), "sum", 10);
    runtime().removeVariable(started.get(1).getId(), "sum");

    assertFinds(runtime().createProcessInstanceQuery().variableValueEquals("sum", 10), "a");
    assertFinds(runtime().createProcessInstanceQuery().variableValueLessThan("sum", 0), "");
  }

  @Test
  void endedInstancesAreOnlyInHistory() {
    complete("rest");
    Instant between = clock.instant().plusSeconds(1);
    clock.advance(Duration.ofHours(1));
    runtime().deleteProcessInstance(started.get(0).getId(), null);
    Supplier<HistoricProcessInstanceQuery> all = history()::createHistoricProcessInstanceQuery;

    assertFinds(runtime().createProcessInstanceQuery(), "b");
    assertFinds(all.get().finished(), "ac");
    assertFinds(all.get().unfinished(), "b");
    assertFinds(all.get().deleted(), "a");
    assertFinds(all.get().notDeleted(), "bc");
    assertFinds(all.get().finishedBefore(between), "c");
    assertFinds(all.get().finishedAfter(between), "a");
    assertFinds(all.get().variableValueEquals("city", "Köln"), "a");
    assertFinds(all.get().orderByProcessInstanceEndTime(), "cab");
    assertFinds(all.get().orderByProcessInstanceDuration().desc(), "bac");
  }

  @Test
  void calledInstancesAreFoundThroughTheirCaller() {
    deployDocument(
        process(
            "outer",
            between("call"),
            "<callActivity id='call' calledElement='another' x:businessKey='e'/>"));
    String outer = runtime().startProcessInstanceByKey("outer", "d").getId();

    assertFinds(runtime().createProcessInstanceQuery().superProcessInstanceId(outer), "e");
    assertFinds(runtime().createProcessInstanceQuery().excludeSubprocesses(true), "abcd");
    assertFinds(runtime().createProcessInstanceQuery().excludeSubprocesses(false), "abcde");
  }

  private static void assertFinds(Query<?, ? extends ProcessInstance> query, String keys) {
    assertThat(query.list().stream().map(ProcessInstance::getBusinessKey).collect(joining()))
        .isEqualTo(keys);
    assertThat(query.count()).isEqualTo(keys.length());
  }
}
