package org.tokenway.store.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.userTasks;

import java.io.ByteArrayOutputStream;
import java.time.ZoneOffset;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tokenway.api.HistoricDetail;
import org.tokenway.api.HistoricVariableInstance;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.UnreadableVariableException;
import org.tokenway.engine.ProcessEngineConfiguration;
import org.tokenway.testing.EngineTest;

/** An earlier release of the application stored a value that this one cannot read. */
public class UnreadableVariableTest extends EngineTest {
  public record Invoice(String text) {}

  private String instance;

  @BeforeEach
  void storeWithAnEngineThatKnowsTheClass() {
    deploy(between("first second"), userTasks("first second"));
    try (ProcessEngine earlier =
        ProcessEngineConfiguration.createStandaloneProcessEngineConfiguration()
            .setProcessEngineName("earlier")
            .setDataSource(database().dataSource())
            .setJobExecutorActivate(false)
            .addVariableClass(Invoice.class)
            .buildProcessEngine()) {
      var variables =
          Map.of("small", new Invoice("a"), "large", new Invoice("a".repeat(5000)), "amount", 5);
      instance = earlier.getRuntimeService().startProcessInstanceByKey("main", variables).getId();
    }
  }

  @Test
  void readingItNamesTheVariableAndTheRemedy() {
    assertThatThrownBy(() -> runtime().getVariable(instance, "small"))
        .isInstanceOf(UnreadableVariableException.class)
        .hasMessageContainingAll("'small'", Invoice.class.getName(), "addVariableClass");
    assertThat(runtime().getVariable(instance, "amount")).isEqualTo(5);
  }

  @Test
  void theAuditTrailIsStillExported() {
    var csv = new ByteArrayOutputStream();
    operator().writeAuditTrail(instance, ZoneOffset.UTC, csv);

    assertThat(csv.toString(UTF_8)).contains(",small,(unreadable),", ",amount,5,");
  }

  @Test
  void workAndHistoryGoOn() {
    assertThat(tasks().createTaskQuery().processVariableValueEquals("amount", 5).list()).hasSize(1);
    runtime().setVariable(instance, "amount", 6);
    complete("first", "second");

    assertThat(hasEnded(instance)).isTrue();
    assertThat(variable(instance, "amount")).isEqualTo(6);
    assertThat(history().createHistoricVariableInstanceQuery().processInstanceId(instance).list())
        .map(HistoricVariableInstance::getVariableName)
        .containsExactlyInAnyOrder("small", "large", "amount");
    assertThat(
            history()
                .createHistoricDetailQuery()
                .processInstanceId(instance)
                .variableUpdates()
                .list())
        .map(HistoricDetail::getName)
        .containsExactlyInAnyOrder("small", "large", "amount", "amount");
  }

  @Test
  void itCanBeReplacedOrRemoved() {
    runtime().setVariable(instance, "small", "new");
    runtime().removeVariable(instance, "large");

    assertThat(runtime().getVariables(instance)).isEqualTo(Map.of("small", "new", "amount", 5));
  }

  @Test
  void theInstanceAndItsHistoryCanBeDeleted() {
    runtime().deleteProcessInstance(instance, "obsolete");
    history().deleteHistoricProcessInstance(instance);

    assertThat(history().createHistoricProcessInstanceQuery().count()).isZero();
    assertNothingIsLeft();
  }
}
