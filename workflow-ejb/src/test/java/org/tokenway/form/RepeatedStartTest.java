package org.tokenway.form;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;
import static org.tokenway.testing.Calls.assertRefused;
import static org.tokenway.testing.Calls.delegating;
import static org.tokenway.testing.Calls.together;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.ProcessInstance;
import org.tokenway.api.ProcessInstanceBuilder;
import org.tokenway.api.RetryTransactionException;

/** A double click or a retry starts one instance. */
class RepeatedStartTest extends FormTest {
  private ProcessInstanceBuilder once(String key) {
    return runtime()
        .createProcessInstanceBuilder()
        .processDefinitionKey("main")
        .idempotencyKey(key);
  }

  private long instances() {
    return history().createHistoricProcessInstanceQuery().processDefinitionKey("main").count();
  }

  @Test
  void aKeyStartsOneInstanceForEachUserAndProcessUntilItsHistoryGoes() {
    define("", "");
    String id = once("k").businessKey("K-1").addVariable("n", 1).start().getId();
    define("", "");
    complete("a");
    repository().suspendProcessDefinitionByKey("main", false);
    ProcessInstance again = once("k").addVariables(Map.of("n", 2)).start();
    assertThat(again.getId()).isEqualTo(id);
    assertThat(again.getBusinessKey()).isEqualTo("K-1");
    assertThat(variable(id, "n")).isEqualTo(1);

    repository().activateProcessDefinitionByKey("main", false);
    deployDocument(process("other", between("a"), userTasks("a")));
    assertThat(once("k").processDefinitionKey("other").start().getId()).isNotEqualTo(id);
    as("ann", () -> assertThat(once("k").start().getId()).isNotEqualTo(id));
    assertThat(once("K").start().getId()).isNotEqualTo(id);

    history().deleteHistoricProcessInstance(id);
    assertThat(management().getTableCount()).containsEntry("tw_start_key", 3L);
    assertThat(once("k").start().getId()).isNotEqualTo(id);
  }

  @Test
  void manyAtOnceGetTheSameInstanceAndAttachOneFile() {
    define(field("quote", "type='file' required='true'"), "");
    for (int round = 1; round <= 5; round++) {
      String key = "k" + round;
      Set<String> ids = ConcurrentHashMap.newKeySet();
      assertThat(
              together(
                  8,
                  thread ->
                      ids.add(
                          forms()
                              .fillStartForm(definition, Map.of("quote", file("a.txt", "a")))
                              .idempotencyKey(key)
                              .submit()
                              .getId())))
          .isEmpty();
      assertThat(ids).hasSize(1);
    }
    assertThat(instances()).isEqualTo(5);
    assertThat(management().getTableCount()).containsEntry("tw_attachment", 5L);
  }

  @Test
  void aRepeatInsideAnotherTransactionLeavesThatUsable() {
    beans.put(
        "ask",
        (JavaDelegate)
            execution -> {
              once("k").start();
              execution.setVariable("got", once("k").start().getId());
            });
    define("", "");
    deployDocument(process("outer", between("ask"), delegating("ask")));
    Set<Object> ids = ConcurrentHashMap.newKeySet();

    assertThat(
            together(
                8,
                thread ->
                    ids.add(variable(runtime().startProcessInstanceByKey("outer").getId(), "got"))))
        .isEmpty();
    assertThat(ids).hasSize(1);
    assertThat(instances()).isEqualTo(1);
  }

  @Test
  void aStartThatFailsLeavesItsKeyToTheNext() {
    var calls = new AtomicInteger();
    beans.put(
        "flaky",
        (JavaDelegate)
            execution -> {
              if (calls.incrementAndGet() <= 2) {
                throw new IllegalStateException("away");
              }
            });
    deploy(between("flaky"), delegating("flaky"));

    assertThat(together(6, thread -> once("k").start()))
        .map(Throwable::getMessage)
        .containsExactly("away", "away");
    assertThat(calls).hasValue(3);
    assertThat(instances()).isEqualTo(1);
  }

  @Test
  void aRepeatWaitsNoLongerThanForAnyLock() {
    configuration.setLockTimeout(Duration.ofMillis(50));
    var failures = new ArrayList<Throwable>();
    beans.put(
        "hold",
        (JavaDelegate) execution -> failures.addAll(together(1, thread -> once("k").start())));
    deploy(between("hold"), delegating("hold"));

    once("k").start();
    assertThat(failures).singleElement().isInstanceOf(RetryTransactionException.class);
  }

  @Test
  void aStartWithoutAKeyCostsWhatAnyDoes() {
    define("", "");
    ProcessInstanceBuilder plain = runtime().createProcessInstanceBuilder();
    assertRefused(InvalidArgumentException.class, plain::start, "processDefinitionKey");
    assertThat(database().statementsOf(() -> plain.processDefinitionKey("main").start()))
        .containsExactlyInAnyOrderElementsOf(database().statementsOf(this::start));
  }
}
