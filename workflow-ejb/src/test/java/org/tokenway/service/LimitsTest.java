package org.tokenway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.document;
import static org.tokenway.testing.Bpmn.flowIf;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;
import static org.tokenway.testing.Calls.assertRefused;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tokenway.api.Group;
import org.tokenway.api.HistoricTaskInstance;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.TaskInfo;
import org.tokenway.api.User;
import org.tokenway.testing.EngineTest;

class LimitsTest extends EngineTest {
  private static final String LONG = "Grüße 😀 审批 ".repeat(2_000).strip();
  private static final String LONGEST_NAME = "😀".repeat(255);

  private void deployLoop() {
    deploy(
        between("count again"),
        "<exclusiveGateway id='again' default='again_end'/>",
        flowIf("again", "count", "${n != rounds}"),
        "<serviceTask id='count' x:expression='${n + 1}' x:resultVariable='n'/>");
  }

  @Test
  void aLoopOfAHundredThousandRoundsFinishes() {
    deployLoop();

    String id = start(Map.of("n", 0, "rounds", 100_000));

    assertThat(variable(id, "n")).isEqualTo(100_000L);
    assertThat(
            history()
                .createHistoricActivityInstanceQuery()
                .processInstanceId(id)
                .activityId("count")
                .count())
        .isEqualTo(100_000);
  }

  @Test
  void anEndlessLoopIsStoppedAndNamesItsNodes() {
    configuration.setMaxNodesPerCommand(5_000);
    deployLoop();

    assertRefused(
        LimitExceededException.class,
        () -> start(Map.of("n", 0, "rounds", -1)),
        "maxNodesPerCommand",
        "count",
        "again");
    assertThat(management().getTableCount())
        .contains(entry("tw_instance", 0L), entry("tw_trail", 0L));
  }

  @Test
  void longTextAndEmojiComeBackUnchanged() {
    repository()
        .createDeployment()
        .name(LONG)
        .addString(
            "😀.bpmn",
            document(
                """
        <process id='main' name='%1$s'><documentation>%1$s</documentation>%2$s
          <userTask id='a' name='%1$s' x:category='%1$s' x:formKey='%1$s'><documentation>%1$s</documentation></userTask>
        </process>"""
                    .formatted(LONG, between("a"))))
        .deploy();
    String id = start(Map.of("text", LONG));
    runtime().deleteProcessInstance(id, LONG);

    assertThat(repository().createDeploymentQuery().deploymentName(LONG).singleResult().getName())
        .isEqualTo(LONG);
    assertThat(
            repository()
                .createProcessDefinitionQuery()
                .processDefinitionName(LONG)
                .singleResult()
                .getDescription())
        .isEqualTo(LONG);
    assertThat(history().createHistoricTaskInstanceQuery().taskName(LONG).singleResult())
        .extracting(
            TaskInfo::getName,
            TaskInfo::getDescription,
            TaskInfo::getCategory,
            TaskInfo::getFormKey,
            HistoricTaskInstance::getDeleteReason)
        .containsOnly(LONG);
    assertThat(
            history()
                .createHistoricActivityInstanceQuery()
                .activityName(LONG)
                .singleResult()
                .getDeleteReason())
        .isEqualTo(LONG);
    assertThat(
            history()
                .createHistoricProcessInstanceQuery()
                .variableValueEquals("text", LONG)
                .singleResult()
                .getDeleteReason())
        .isEqualTo(LONG);
    assertThat(variable(id, "text")).isEqualTo(LONG);
  }

  @Test
  void theLongestNamesAreStoredAndFound() {
    String name = LONGEST_NAME;
    deployDocument(
        "<message id='m' name='" + name + "'/>",
        process(
            "main",
            between("a wait"),
            "<receiveTask id='wait' messageRef='m'/><userTask id='a' x:owner='${who}' x:candidateGroups='${who}'/>"));
    identity().saveUser(new User(name).withFirstName(name).withLastName(name).withEmail(name));
    identity().saveGroup(new Group(name).withName(name));
    identity().createMembership(name, name);

    as(
        name,
        () -> {
          runtime().startProcessInstanceByKey("main", name, Map.of("who", name, name, 1));
          tasks()
              .complete(tasks().createTaskQuery().taskCandidateGroup(name).singleResult().getId());
        });
    runtime()
        .createMessageCorrelation(name)
        .processInstanceBusinessKey(name)
        .processInstanceVariableEquals(name, 1)
        .correlate();

    assertThat(
            history()
                .createHistoricProcessInstanceQuery()
                .finished()
                .startedBy(name)
                .singleResult()
                .getBusinessKey())
        .isEqualTo(name);
    assertThat(
            history()
                .createHistoricTaskInstanceQuery()
                .taskAssignee(name)
                .singleResult()
                .getOwner())
        .isEqualTo(name);
  }

  @Test
  void aNameThatIsTooLongIsRefusedAtDeploymentIfTheModelSpellsItOut() {
    String name = "n".repeat(256);
    for (String attribute : List.of("assignee", "owner", "candidateUsers", "candidateGroups")) {
      assertNotDeployed(
          process("main", between("a"), "<userTask id='a' x:" + attribute + "='" + name + "'/>"));
    }
    assertNotDeployed(process(name, between("a"), userTasks("a")));
    assertNotDeployed(
        "<message id='m' name='"
            + name
            + "'/>"
            + process("main", between("a"), "<receiveTask id='a' messageRef='m'/>"));
    assertNotDeployed(
        process(
            "main",
            between("a"),
            "<serviceTask id='a' x:expression='${1}' x:resultVariable='" + name + "'/>"));
    assertNotDeployed(
        process(
            "main",
            between("a"),
            "<callActivity id='a' calledElement='main' x:businessKey='" + name + "'/>"));
    assertNotDeployed(process("main", "<startEvent id='s' x:initiator='" + name + "'/>"));
  }

  private void assertNotDeployed(String content) {
    assertRefused(InvalidModelException.class, () -> deployDocument(content), "255");
  }

  @Test
  void whatACallBringsIsRefusedByName() {
    configuration.setMaxVariableBytes(10_000);
    deploy(between("a"), "<userTask id='a' name='${title}' x:assignee='${who}'/>");
    String name = LONGEST_NAME + "!";

    assertRefused(
        LimitExceededException.class,
        () -> runtime().startProcessInstanceByKey("main", name),
        "business key",
        "255");
    assertRefused(
        LimitExceededException.class, () -> start(Map.of(name, 1)), "variable's name", "255");
    assertRefused(
        LimitExceededException.class,
        () -> start(Map.of("title", "", "who", name)),
        "assignee",
        "'a'",
        "255");
    assertRefused(
        LimitExceededException.class,
        () -> start(Map.of("scan", new byte[10_001])),
        "'scan'",
        "maxVariableBytes");
    assertRefused(
        LimitExceededException.class,
        () -> identity().saveUser(new User("ann").withEmail(name)),
        "e-mail",
        "255");
    assertRefused(
        InvalidArgumentException.class,
        () -> start(Map.of("title", "a\0", "who", "ann")),
        "name",
        "U+0000");
    assertThat(management().getTableCount())
        .contains(entry("tw_instance", 0L), entry("tw_user", 0L));
  }
}
