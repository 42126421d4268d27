package org.tokenway.deployment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.testing.Bpmn.between;

import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tokenway.api.BpmnError;
import org.tokenway.api.DelegateExecution;
import org.tokenway.converter.binding.ElementConverter;
import org.tokenway.converter.binding.Name;
import org.tokenway.converter.binding.Parts;
import org.tokenway.converter.element.NodeParts;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.FlowNode;
import org.tokenway.model.Header;
import org.tokenway.model.NodeSettings;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.SequenceFlow;
import org.tokenway.model.activity.Assignment;
import org.tokenway.model.activity.UserTask;
import org.tokenway.model.event.StartEvent;
import org.tokenway.spi.ElementBehavior;
import org.tokenway.testing.EngineTest;

class ExtensionTest extends EngineTest {
  private static final String ROBOT = "<acme:robot xmlns:acme='urn:acme' id='r' arm='left' %s/>";

  record Robot(Header header, NodeSettings node, String arm) implements FlowNode {
    @Override
    public String elementName() {
      return "robot";
    }
  }

  @BeforeEach
  void registerTheConverter() {
    configuration.addConverter(
        new ElementConverter<>(
            Robot.class,
            Name.in("urn:acme", "robot"),
            xml ->
                new Robot(
                    xml.get(Parts.HEADER, Robot::header),
                    xml.get(NodeParts.NODE, Robot::node),
                    xml.optional(Parts.attribute("arm"), Robot::arm))));
  }

  @Test
  void aNewElementDoesItsWorkLikeAnyTask() {
    configuration.addBehavior(
        Robot.class,
        (robot, execution) -> {
          execution.setVariable("moved", robot.arm());
          return ElementBehavior.Outcome.COMPLETE;
        });
    assertThat(deploy(between("r"), ROBOT.formatted("x:async='true'")).getWarnings()).isEmpty();
    String instance = start();
    assertThat(variable(instance, "moved")).isNull();

    assertThat(runJobs()).isEmpty();

    assertThat(variable(instance, "moved")).isEqualTo("left");
    assertThat(trace(instance)).containsExactly("start", "r", "end");
  }

  @Test
  void aNewElementWaitsForTriggersAcrossARestart() {
    configuration.addBehavior(
        Robot.class,
        new ElementBehavior<Robot>() {
          @Override
          public Outcome execute(Robot robot, DelegateExecution execution) {
            execution.setVariable("waiting", execution.getId());
            return Outcome.WAIT;
          }

          @Override
          public Outcome triggered(Robot robot, DelegateExecution execution) {
            return execution.hasVariable("done") ? Outcome.COMPLETE : Outcome.WAIT;
          }
        });
    deploy(between("r"), ROBOT.formatted(""));
    String instance = start();
    String waiting = (String) variable(instance, "waiting");
    closeEngine();

    runtime().trigger(waiting);
    assertThat(hasEnded(instance)).isFalse();
    runtime().trigger(waiting, Map.of("done", true));
    assertThat(hasEnded(instance)).isTrue();
  }

  @Test
  void anErrorOfANewElementIsCaughtAroundIt() {
    configuration.addBehavior(
        Robot.class,
        (robot, execution) -> {
          throw new BpmnError("jammed");
        });
    deploy(
        between("cell"),
        "<subProcess id='cell'>" + ROBOT.formatted("") + "</subProcess>",
        "<boundaryEvent id='jam' attachedToRef='cell'><errorEventDefinition/></boundaryEvent>");

    assertThat(trace(start())).contains("r!", "jam");
  }

  @Test
  void anElementWithoutABehaviourIsRefused() {
    assertThatThrownBy(() -> deploy(between("r"), ROBOT.formatted("")))
        .hasMessageContainingAll("element 'r'", "addBehavior");
  }

  @Test
  void aModelBuiltInJavaRunsAndIsReadBack() {
    BpmnModel model =
        BpmnModel.of(
            ProcessModel.of(
                "main",
                StartEvent.of("start"),
                SequenceFlow.of("toReview", "start", "review"),
                UserTask.of("review", "Review", Assignment.toUser("fq"))));
    repository().createDeployment().addBpmnModel("built.bpmn", model).deploy();
    start();

    assertThat(task("review").getAssignee()).isEqualTo("fq");
    assertThat(repository().getBpmnModel(task("review").getProcessDefinitionId())).isEqualTo(model);
  }
}
