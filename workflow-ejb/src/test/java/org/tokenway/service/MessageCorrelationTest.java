package org.tokenway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;
import static org.tokenway.testing.Calls.assertRefused;
import static org.tokenway.testing.Calls.together;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tokenway.api.MessageCorrelationBuilder;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.ProcessInstance;
import org.tokenway.testing.EngineTest;

class MessageCorrelationTest extends EngineTest {
  @BeforeEach
  void deployAWaitForPayment() {
    deployDocument(
        "<message id='m' name='paid'/>",
        process(
            "main",
            between("pay ship"),
            "<receiveTask id='pay' messageRef='m'/>",
            userTasks("ship")));
  }

  private String order(String key, int customer) {
    return runtime().startProcessInstanceByKey("main", key, Map.of("customer", customer)).getId();
  }

  private MessageCorrelationBuilder paid() {
    return runtime().createMessageCorrelation("paid");
  }

  @Test
  void theReceiverIsFoundByKeyVariableOrId() {
    String first = order("A", 1);
    String second = order("B", 2);
    String third = order("C", 2);

    assertThat(paid().processInstanceBusinessKey("B").setVariable("sum", 5).correlate().getId())
        .isEqualTo(second);
    assertThat(paid().processInstanceVariableEquals("customer", 2L).correlate().getId())
        .isEqualTo(third);
    assertThat(paid().processInstanceId(first).setVariables(Map.of("sum", 6)).correlate().getId())
        .isEqualTo(first);
    assertThat(List.of(variable(first, "sum"), variable(second, "sum"))).containsExactly(6, 5);
  }

  @Test
  void noneOrSeveralIsAClearErrorThatMovesNothing() {
    String first = order("A", 1);
    String second = order("B", 1);

    assertRefused(
        ObjectNotFoundException.class,
        paid().processInstanceBusinessKey("Z")::correlate,
        "'paid'",
        "'Z'");
    assertRefused(
        ObjectNotFoundException.class, paid().processInstanceId("no such")::correlate, "'paid'");
    assertRefused(
        ProcessEngineException.class,
        paid().processInstanceVariableEquals("customer", 1)::correlate,
        "several",
        first,
        second);
    assertThat(openTasks()).isEmpty();
  }

  @Test
  void allThatMatchReceiveItUnlessSuspended() {
    order("A", 1);
    order("B", 1);
    order("C", 2);
    runtime().suspendProcessInstanceById(order("D", 1));

    assertThat(paid().processInstanceVariableEquals("customer", 1).correlateAll()).isEqualTo(2);
    assertThat(paid().processInstanceVariableEquals("customer", 1).correlateAll()).isZero();
    assertThat(openTasks()).hasSize(2);
  }

  @Test
  void aMessageThatNobodyAwaitsStartsItsProcess() {
    deployDocument(
        "<message id='m' name='paid'/>",
        process(
            "refund", "<startEvent id='s'><messageEventDefinition messageRef='m'/></startEvent>"));
    String waiting = order("A", 1);

    assertThat(paid().processInstanceBusinessKey("Z").correlate())
        .extracting(ProcessInstance::getProcessDefinitionKey, ProcessInstance::getBusinessKey)
        .containsExactly("refund", "Z");
    assertThat(paid().processInstanceBusinessKey("A").correlate().getId()).isEqualTo(waiting);
    assertRefused(
        ObjectNotFoundException.class, paid().processInstanceId(waiting)::correlate, waiting);
  }

  @Test
  void ofSimultaneousMessagesExactlyOneIsReceived() {
    order("A", 1);

    assertThat(together(8, thread -> paid().processInstanceBusinessKey("A").correlate()))
        .hasSize(7)
        .hasOnlyElementsOfType(ObjectNotFoundException.class);
    assertThat(openTasks()).containsExactly("ship");
  }
}
