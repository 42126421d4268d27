package org.tokenway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;
import static org.tokenway.testing.Calls.assertRefused;
import static org.tokenway.testing.Calls.delegating;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tokenway.api.IdentityService;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.Query;
import org.tokenway.api.TaskAlreadyClaimedException;
import org.tokenway.testing.EngineTest;

/**
 * One instance, which only the group "clerks" may start. Its task is offered to the group "judges",
 * has an owner, and is followed by a timer.
 */
class PermissionsTest extends EngineTest {
  private static final List<String> USERS =
      List.of("stranger", "starter", "candidate", "colleague", "owner", "admin");
  private static final Map<String, Set<String>> GROUPS =
      Map.of(
          "starter",
          Set.of("clerks"),
          "candidate",
          Set.of("judges"),
          "colleague",
          Set.of("judges"),
          "admin",
          Set.of(IdentityService.ADMIN_GROUP));

  private String instance;
  private String definition;
  private String task;

  @BeforeEach
  void startAnInstance() {
    configuration.setGroupProvider(user -> GROUPS.getOrDefault(user, Set.of()));
    beans.put(
        "lookAround",
        (JavaDelegate)
            execution -> execution.setVariable("jobs", management().getTableCount().size()));
    deployDocument(
        "<message id='m' name='filed'/><signal id='g' name='judged'/>",
        "<process id='main' x:candidateStarterGroups='clerks'>",
        between("judge lookAround tell wait"),
        delegating("lookAround"),
        "<startEvent id='byMessage'><messageEventDefinition messageRef='m'/></startEvent>",
        flows("byMessage judge"),
        "<userTask id='judge' x:candidateGroups='judges' x:owner='owner' x:formKey='verdict'/>",
        "<intermediateThrowEvent id='tell'><signalEventDefinition signalRef='g'/></intermediateThrowEvent>",
        "<intermediateCatchEvent id='wait'><timerEventDefinition><timeDuration>P1D</timeDuration></timerEventDefinition></intermediateCatchEvent>",
        "</process>");
    renew();
  }

  private void renew() {
    if (instance != null) {
      runtime().deleteProcessInstance(instance, null);
      history().deleteHistoricProcessInstance(instance);
    }
    as("starter", () -> instance = start(Map.of("secret", 1)));
    task = task("judge").getId();
    definition = task("judge").getProcessDefinitionId();
  }

  /** Returns those of the users for whom a call is neither refused nor hidden. */
  private String whoMay(Runnable prepare, Runnable call) {
    var allowed = new StringJoiner(" ");
    for (String user : USERS) {
      prepare.run();
      Map<String, Long> before = management().getTableCount();
      Throwable refusal = catchThrowable(() -> as(user, call));
      if (refusal == null) {
        allowed.add(user);
      } else {
        assertThat(refusal)
            .isInstanceOfAny(NotAllowedException.class, ObjectNotFoundException.class);
        assertThat(management().getTableCount()).isEqualTo(before);
      }
    }
    return allowed.toString();
  }

  private String whoMayRead(Runnable call) {
    return whoMay(() -> {}, call);
  }

  private String whoSees(Query<?, ?> query) {
    var seeing = new StringJoiner(" ");
    for (String user : USERS) {
      as(
          user,
          () -> {
            assertThat(query.list()).hasSize((int) query.count());
            if (query.count() > 0) {
              seeing.add(user);
            }
          });
    }
    return seeing.toString();
  }

  private void assertInstanceIsSeenBy(String users) {
    assertThat(
            Stream.<Query<?, ?>>of(
                    runtime().createProcessInstanceQuery(),
                    runtime().createProcessInstanceQuery().processInstanceId(instance),
                    runtime()
                        .createProcessInstanceQuery()
                        .variableValueEquals("secret", 1)
                        .involvedUser("starter"),
                    runtime()
                        .createProcessInstanceQuery()
                        .processInstanceIds(Set.of(instance, "other")),
                    runtime().createExecutionQuery(),
                    history().createHistoricProcessInstanceQuery(),
                    history().createHistoricActivityInstanceQuery(),
                    history().createHistoricVariableInstanceQuery(),
                    history().createHistoricDetailQuery(),
                    history().createHistoricDetailQuery().processInstanceId(instance))
                .map(this::whoSees))
        .containsOnly(users);
    assertThat(
            Stream.<Runnable>of(
                    () -> runtime().getVariables(instance),
                    () -> runtime().getVariable(instance, "secret"),
                    () -> runtime().getVariablesLocal(instance),
                    () -> runtime().getVariableLocal(instance, "secret"),
                    () -> runtime().hasVariable(instance, "secret"),
                    () -> runtime().getActiveActivityIds(instance),
                    () -> repository().getProcessDefinition(definition),
                    () -> engine().getFormService().getStartFormKey(definition),
                    () -> engine().getFormService().getTaskFormKey(definition, "judge"))
                .map(this::whoMayRead))
        .containsOnly(users);
  }

  private void assertTaskIsSeenBy(String users) {
    assertThat(
            Stream.<Query<?, ?>>of(
                    tasks().createTaskQuery(),
                    tasks().createTaskQuery().taskId(task),
                    tasks().createTaskQuery().taskCandidateOrAssigned("candidate"),
                    tasks().createTaskQuery().taskInvolvedUser("owner"),
                    history().createHistoricTaskInstanceQuery())
                .map(this::whoSees))
        .containsOnly(users);
    assertThat(
            Stream.<Runnable>of(
                    () -> tasks().getVariables(task),
                    () -> tasks().getVariable(task, "secret"),
                    () -> tasks().getVariablesLocal(task),
                    () -> tasks().getVariableLocal(task, "secret"),
                    () -> tasks().hasVariable(task, "secret"),
                    () -> tasks().getIdentityLinksForTask(task))
                .map(this::whoMayRead))
        .containsOnly(users);
  }

  @Test
  void onlyThoseWhoTakePartSeeAnything() {
    assertInstanceIsSeenBy("starter candidate colleague owner admin");
    assertTaskIsSeenBy("candidate colleague owner admin");

    tasks().claim(task, "candidate");
    assertInstanceIsSeenBy("starter candidate owner admin");
    assertTaskIsSeenBy("candidate owner admin");

    tasks().complete(task);
    assertInstanceIsSeenBy("starter candidate owner admin");
    assertThat(whoSees(history().createHistoricTaskInstanceQuery()))
        .isEqualTo("candidate owner admin");
    assertThat(whoSees(management().createJobQuery())).isEqualTo("admin");
    assertThat(whoSees(repository().createDeploymentQuery())).isEqualTo("admin");
    assertThat(whoSees(repository().createProcessDefinitionQuery().startableByUser("admin")))
        .isEqualTo("starter admin");
  }

  @Test
  void anOfferedTaskIsWorkedOnByItsCandidatesAndAClaimedOneByItsAssignee() {
    Runnable claimed =
        () -> {
          renew();
          tasks().claim(task, "candidate");
        };
    for (Runnable work :
        List.<Runnable>of(
            () -> tasks().complete(task),
            () ->
                tasks()
                    .claim(task, identity().getAuthenticatedUserId().replace("admin", "candidate")),
            () -> tasks().setVariable(task, "x", 1),
            () -> tasks().setVariableLocal(task, "x", 1),
            () -> tasks().removeVariable(task, "secret"))) {
      assertThat(whoMay(this::renew, work)).isEqualTo("candidate colleague admin");
      assertThat(whoMay(claimed, work)).isEqualTo("candidate admin");
    }
    assertThat(whoMay(this::renew, () -> tasks().claim(task, "stranger"))).isEqualTo("admin");
  }

  @Test
  void aClaimedTaskIsChangedByItsAssigneeAndItsOwner() {
    Runnable claimed = () -> tasks().setAssignee(task, "candidate");
    for (Runnable change :
        List.<Runnable>of(
            () -> tasks().unclaim(task),
            () -> tasks().setAssignee(task, "other"),
            () -> tasks().setPriority(task, 1),
            () -> tasks().setDueDate(task, null),
            () -> tasks().addCandidateUser(task, "x"),
            () -> tasks().addCandidateGroup(task, "x"),
            () -> tasks().deleteCandidateUser(task, "x"),
            () -> tasks().deleteCandidateGroup(task, "x"))) {
      assertThat(whoMay(claimed, change)).isEqualTo("candidate owner admin");
    }
  }

  @Test
  void nobodyBecomesAnOwnerUnaskedOrLeavesATaskToNobody() {
    assertThat(whoMay(this::renew, () -> tasks().setOwner(task, "candidate")))
        .isEqualTo("owner admin");

    renew();
    tasks().claim(task, "candidate");
    tasks().deleteCandidateGroup(task, "judges");
    as(
        "candidate",
        () -> {
          assertRefused(
              NotAllowedException.class, () -> tasks().setOwner(task, "candidate"), "owner");
          assertRefused(
              NotAllowedException.class, () -> tasks().unclaim(task), "offered to nobody else");
        });
  }

  @Test
  void onlyAColleagueLearnsWhoHasATask() {
    tasks().claim(task, "candidate");

    as(
        "colleague",
        () ->
            assertRefused(
                TaskAlreadyClaimedException.class, () -> tasks().complete(task), "'candidate'"));
    as(
        "stranger",
        () ->
            assertThatThrownBy(() -> tasks().complete(task))
                .isExactlyInstanceOf(NotAllowedException.class)
                .hasMessageNotContaining("candidate"));
  }

  @Test
  void onlyTheModelsStartersStartIt() {
    for (Runnable start :
        List.<Runnable>of(
            this::start,
            () -> runtime().startProcessInstanceById(definition),
            () -> runtime().startProcessInstanceByMessage("filed"))) {
      assertThat(whoMayRead(start)).isEqualTo("starter admin");
    }
  }

  @Test
  void trustEndsWithRunAsSystemAndHistoryStillNamesTheUser() {
    as(
        "stranger",
        () -> {
          identity().runAsSystem(() -> runtime().setVariable(instance, "secret", 2));
          assertThatThrownBy(() -> identity().runAsSystem(() -> tasks().complete("gone")))
              .isInstanceOf(ObjectNotFoundException.class);
          assertRefused(
              NotAllowedException.class, () -> runtime().setVariable(instance, "secret", 3));
        });

    assertThat(history().createHistoricDetailQuery().userId("stranger").singleResult().getValue())
        .isEqualTo(2);
  }

  @Test
  void settingOffASignalDoesNotRevealTheInstanceThatItStarts() {
    deployDocument(
        "<signal id='g' name='judged'/>",
        process(
            "audit",
            "<startEvent id='s'><signalEventDefinition signalRef='g'/></startEvent>",
            flows("s check"),
            userTasks("check")));

    as("candidate", () -> tasks().complete(task));

    assertThat(whoSees(runtime().createProcessInstanceQuery().processDefinitionKey("audit")))
        .isEqualTo("admin");
  }
}
