package org.tokenway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.userTasks;
import static org.tokenway.testing.Calls.assertRefused;
import static org.tokenway.testing.Calls.delegating;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tokenway.api.DelegateExecution;
import org.tokenway.api.EngineEvent;
import org.tokenway.api.ExecutionListener;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.Task;
import org.tokenway.api.TaskListener;
import org.tokenway.testing.EngineTest;

class ListenerTest extends EngineTest {
  private static final String ON_EXECUTION =
      "<x:executionListener event='start' delegateExpression='${execution_log}'/><x:executionListener event='end' delegateExpression='${execution_log}'/>";

  private final List<String> log = new ArrayList<>();

  /** Made anew for each call. */
  public static final class Doubler implements JavaDelegate {
    @Override
    public void execute(DelegateExecution execution) {
      execution.setVariable("n", 2 * execution.getVariable("n", Integer.class));
    }
  }

  @BeforeEach
  void addLoggers() {
    beans.put(
        "execution_log",
        (ExecutionListener)
            execution ->
                log.add(
                    execution.getEventName()
                        + " "
                        + ("take".equals(execution.getEventName())
                            ? execution.getCurrentTransitionId()
                            : execution.getCurrentActivityId())));
    beans.put(
        "task_log",
        (TaskListener) task -> log.add(task.getEventName() + " for " + task.getAssignee()));
  }

  private void deployLogged() {
    deploy(
        "<extensionElements>"
            + ON_EXECUTION
            + "</extensionElements><startEvent id='start'/><endEvent id='end'/>",
        flows("start a"),
        "<userTask id='a' x:assignee='ann'><extensionElements>"
            + ON_EXECUTION
            + "<x:taskListener event='all' delegateExpression='${task_log}'/></extensionElements></userTask>",
        "<sequenceFlow id='out' sourceRef='a' targetRef='end'><extensionElements><x:executionListener event='take' delegateExpression='${execution_log}'/></extensionElements></sequenceFlow>");
  }

  private void deployListening(String event, TaskListener listener) {
    beans.put("listener", listener);
    deploy(
        between("a b"),
        userTasks("b"),
        "<userTask id='a'><extensionElements><x:taskListener event='"
            + event
            + "' delegateExpression='${listener}'/></extensionElements></userTask>");
  }

  @Test
  void listenersAreToldInOrder() {
    deployLogged();
    start();
    tasks().setAssignee(task("a").getId(), "bob");
    complete("a");

    assertThat(log)
        .containsExactly(
            "start main",
            "start a",
            "create for ann",
            "assignment for ann",
            "assignment for bob",
            "complete for bob",
            "end a",
            "take out",
            "end main");
  }

  @Test
  void cancellingEndsTheInnermostFirst() {
    deployLogged();
    String id = start();
    log.clear();

    runtime().deleteProcessInstance(id, null);

    assertThat(log).containsExactly("delete for ann", "end a", "end main");
  }

  @Test
  void aListenerChangesTheTask() {
    deployListening(
        "create",
        task -> {
          task.setName("Sign");
          task.setDescription("In ink");
          task.setCategory("legal");
          task.setFormKey("sign");
          task.setAssignee("ann");
          task.setOwner("olga");
          task.setPriority(1);
          task.setDueDate(Instant.EPOCH);
          task.addCandidateGroups(List.of("east"));
          task.addCandidateUsers(List.of("cy"));
          task.setVariableLocal("pen", "blue");
        });
    start();

    assertThat(task("a"))
        .extracting(
            Task::getName,
            Task::getDescription,
            Task::getCategory,
            Task::getFormKey,
            Task::getAssignee,
            Task::getOwner,
            Task::getPriority,
            Task::getDueDate,
            Task::getCandidateGroups,
            Task::getCandidateUsers)
        .containsExactly(
            "Sign",
            "In ink",
            "legal",
            "sign",
            "ann",
            "olga",
            1,
            Instant.EPOCH,
            Set.of("east"),
            Set.of("cy"));
    assertThat(tasks().getVariablesLocal(task("a").getId())).containsExactly(entry("pen", "blue"));
  }

  @Test
  void aListenerCompletesTheTaskThatItIsToldOf() {
    deployListening("create", task -> tasks().complete(task.getId()));

    assertThat(trace(start())).containsExactly("start", "a", "b");
    assertThat(openTasks()).containsExactly("b");
  }

  @Test
  void aTaskIsNotCompletedFromWithinItsCompletion() {
    deployListening("complete", task -> tasks().complete(task.getId()));
    start();

    assertRefused(InvalidArgumentException.class, () -> complete("a"), "being completed already");
  }

  @Test
  void aListenerThatThrowsVetoesTheCall() {
    deployListening(
        "complete",
        task -> {
          if (!task.hasVariable("reason")) {
            throw new IllegalArgumentException("Give a reason");
          }
        });
    start();

    assertRefused(IllegalArgumentException.class, () -> complete("a"), "Give a reason");
    complete("a", Map.of("reason", "because"));
    assertThat(openTasks()).containsExactly("b");
  }

  @Test
  void aServiceTaskCallsAClassAnExpressionOrABean() {
    beans.put("bean", new Doubler());
    deploy(
        between("type sum bean"),
        delegating("bean"),
        "<serviceTask id='type' x:class='" + Doubler.class.getName() + "'/>",
        "<serviceTask id='sum' x:expression='${(n + 1).intValue()}' x:resultVariable='n'/>");

    assertThat(variable(start(Map.of("n", 3)), "n")).isEqualTo(14);
  }

  @Test
  void engineEventsTellOfEachStep() {
    var events = new ArrayList<EngineEvent>();
    configuration.addEventListener(events::add);
    deploy(between("a b"), "<userTask id='a' x:candidateUsers='ann'/>", userTasks("b"));
    String id = runtime().startProcessInstanceByKey("main", "K").getId();
    as("ann", () -> complete("a"));
    runtime().deleteProcessInstance(id, null);

    assertThat(events)
        .map(
            event ->
                event.getType()
                    + " "
                    + event.getActivityId()
                    + (event.getUserId() == null ? "" : " by " + event.getUserId()))
        .containsExactly(
            "PROCESS_STARTED main",
            "ACTIVITY_STARTED start",
            "ACTIVITY_COMPLETED start",
            "ACTIVITY_STARTED a",
            "TASK_CREATED a",
            "TASK_ASSIGNED a by ann",
            "TASK_COMPLETED a by ann",
            "ACTIVITY_COMPLETED a by ann",
            "ACTIVITY_STARTED b by ann",
            "TASK_CREATED b by ann",
            "TASK_CANCELLED b",
            "ACTIVITY_CANCELLED b",
            "PROCESS_CANCELLED main");
    assertThat(events)
        .extracting(
            EngineEvent::getEngineName,
            EngineEvent::getProcessInstanceId,
            EngineEvent::getBusinessKey,
            EngineEvent::getTime)
        .containsOnly(tuple("default", id, "K", clock.instant()));
  }

  @Test
  void anEventListenerCallsTheEngine() {
    configuration.addEventListener(
        event -> {
          if (event.getType() == EngineEvent.Type.TASK_CREATED) {
            tasks().claim(event.getExecutionId(), "ann");
          } else if (event.getType() == EngineEvent.Type.PROCESS_COMPLETED) {
            log.add("n is " + variable(event.getProcessInstanceId(), "n"));
          }
        });
    deploy(between("a"), userTasks("a"));
    start();

    assertThat(task("a").getAssignee()).isEqualTo("ann");
    complete("a", Map.of("n", 1));
    assertThat(log).containsExactly("n is 1");
  }
}
