package org.tokenway.deployment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.document;
import static org.tokenway.testing.Bpmn.flowIf;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tokenway.api.Deployment;
import org.tokenway.api.DeploymentBuilder;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.testing.EngineTest;

class ProblemsTest extends EngineTest {

  @Test
  void everyProblemOfEveryFileIsReportedAtOnceAndNothingIsStored() {
    deployDocument(
        "<message id='m'/>",
        process("old", "<startEvent id='s'><messageEventDefinition messageRef='m'/></startEvent>"));
    DeploymentBuilder builder =
        repository()
            .createDeployment()
            .addString(
                "a.bpmn",
                document(
                    "<message id='m'/><process id='a'>",
                    "<startEvent id='s'><messageEventDefinition messageRef='m'/></startEvent>",
                    "<userTask id='typo' x:asignee='fq'/>",
                    "<serviceTask id='el' x:expression='${1 +}'/>",
                    "<intermediateCatchEvent id='t'><timerEventDefinition><timeDuration>soon</timeDuration></timerEventDefinition></intermediateCatchEvent>",
                    "<task id='1st'/>",
                    flows("s typo el t") + "</process>"))
            .addString("b.bpmn", "<definitions");

    var refused = catchThrowableOfType(InvalidModelException.class, builder::deploy);

    assertThat(refused.getProblems())
        .extracting(
            ModelProblem::getResourceName,
            ModelProblem::getLine,
            ModelProblem::getElementId,
            ModelProblem::getCode)
        .containsExactly(
            tuple("a.bpmn", 3, "a", "duplicate-start-message"),
            tuple("a.bpmn", 5, "typo", "unsupported-attribute"),
            tuple("a.bpmn", 6, "el", "bad-expression"),
            tuple("a.bpmn", 7, "t", "bad-timer"),
            tuple("a.bpmn", 8, "1st", "schema-violation"),
            tuple("b.bpmn", 1, null, "malformed-xml"));
    assertThat(refused.getProblems())
        .allSatisfy(
            problem -> assertThat(refused).hasMessageContaining(problem.getRemedy() + " ["));
    assertThat(refused.getProblems().get(1).getRemedy()).isEqualTo("Did you mean 'assignee'?");
    assertThat(refused.getWarnings())
        .extracting(ModelProblem::getCode)
        .containsExactly("unreachable");
    assertThat(builder.check())
        .hasSize(7)
        .allSatisfy(problem -> assertThat(refused).hasMessageContaining(problem.toString()));
    assertThat(repository().createDeploymentQuery().count()).isEqualTo(1);
  }

  @ParameterizedTest(name = "{0}: {1}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          missing-class   | org.tokenway.api.JavaDelegate | <serviceTask id='x' x:class='com.acme.Later'/>
          missing-class   | org.tokenway.api.TaskListener | <userTask id='x'><extensionElements><x:taskListener class='com.acme.Later'/></extensionElements></userTask>
          missing-bean    | named 'later'       | <serviceTask id='x' x:delegateExpression='${later}'/>
          missing-bean    | named 'later'       | <serviceTask id='x' x:expression='#{later.book(order)}'/>
          missing-process | 'other' is not deployed | <callActivity id='x' calledElement='other'/>
          ignored-setting | x:historyTimeToLive | <task id='x' x:historyTimeToLive='30'/>
          ignored-setting | x:exclusive         | <task id='x' x:async='true' x:exclusive='false'/>
          uncaught-error  | error 'E'           | <subProcess id='x'><endEvent id='y'><errorEventDefinition errorRef='E'/></endEvent></subProcess>
          no-effect       | calls nothing       | <serviceTask id='x' x:expression='ledger.book()'/>
          no-effect       | calls nothing       | <task id='x'><extensionElements><x:executionListener event='end' expression='ledger.book()'/></extensionElements></task>
          no-effect       | sends nothing       | <intermediateThrowEvent id='x'><messageEventDefinition/></intermediateThrowEvent>
          unreachable     | never runs          | <task id='x'/><task id='y'/>
          """)
  void aDoubtIsAWarningOnTheDeployment(String code, String text, String element) {
    assertThat(deploy(between("x"), element).getWarnings())
        .singleElement()
        .matches(
            warning ->
                warning.isWarning() && warning.getLine() > 0 && warning.getElementId() != null)
        .asString()
        .contains(text, "[" + code + "]");
  }

  @Test
  void whatIsThereGivesNoWarning() {
    beans.put("ledger", "any bean");
    deployDocument(process("earlier"));
    Deployment deployment =
        deployDocument(
            process("beside"),
            process(
                "main",
                between("a b c d e sub"),
                "<callActivity id='a' calledElement='earlier'/><callActivity id='b' calledElement='beside'/>",
                "<callActivity id='c' calledElement='${which}'/><serviceTask id='d' x:expression='${ledger.length()}'/>",
                "<serviceTask id='e' x:expression='${execution.setVariable(\"a\", 1)}'/>",
                "<subProcess id='sub'><endEvent id='f'><errorEventDefinition errorRef='E'/></endEvent></subProcess>",
                "<boundaryEvent id='g' attachedToRef='sub'><errorEventDefinition/></boundaryEvent>"));

    assertThat(deployment.getWarnings()).isEmpty();
  }

  @Test
  void aMessageEventThatNamesNothingPassesItsTokenOn() {
    deploy(
        between("x a"),
        "<intermediateThrowEvent id='x'><messageEventDefinition/></intermediateThrowEvent>",
        userTasks("a"));
    start();

    assertThat(openTasks()).containsExactly("a");
  }

  @Test
  void anErrorOfAProcessThatTheFileCallsIsLeftToTheCaller() {
    Deployment deployment =
        deployDocument(
            process("called", "<endEvent id='f'><errorEventDefinition errorRef='E'/></endEvent>"),
            process(
                "main",
                "<callActivity id='c' calledElement='called'/>",
                "<boundaryEvent id='b' attachedToRef='c'><errorEventDefinition/></boundaryEvent>"));

    assertThat(deployment.getWarnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        <transaction id='x'><userTask id='work'/><endEvent id='y'><cancelEventDefinition/></endEvent></transaction>
        <boundaryEvent id='caught' attachedToRef='x' cancelActivity='false'><cancelEventDefinition/></boundaryEvent>
        <userTask id='after'/><sequenceFlow id='f' sourceRef='caught' targetRef='after'/>""",
        """
        <subProcess id='x'><userTask id='work'/><endEvent id='y'><errorEventDefinition errorRef='E'/></endEvent></subProcess>
        <subProcess id='handler' triggeredByEvent='true'>
          <startEvent id='caught' isInterrupting='false'><errorEventDefinition/></startEvent>
          <userTask id='after'/><sequenceFlow id='f' sourceRef='caught' targetRef='after'/>
        </subProcess>"""
      })
  void whatAlwaysInterruptsDoesSoWhateverTheModellerWrote(String elements) {
    Deployment deployment = deploy(between("x"), elements);
    start();

    assertThat(deployment.getWarnings())
        .extracting(ModelProblem::getElementId, ModelProblem::getCode)
        .containsExactly(tuple("caught", "ignored-setting"));
    assertThat(openTasks()).containsExactly("after");
  }

  @Test
  void conditionsThatAreNeverLookedAtAreWarnedOf() {
    Deployment deployment =
        deploy(
            "<parallelGateway id='fork'/><exclusiveGateway id='g' default='g_a'/>",
            userTasks("a b c"),
            flowIf("fork", "g", "${false}"),
            flowIf("g", "a", "${false}"),
            flows("g b"),
            flowIf("g", "c", "${true}"));
    start();

    assertThat(deployment.getWarnings())
        .extracting(ModelProblem::getElementId, ModelProblem::getCode)
        .containsExactly(
            tuple("fork_g", "ignored-condition"),
            tuple("g_a", "ignored-condition"),
            tuple("g_c", "unreachable"));
    assertThat(openTasks()).containsExactly("b");
  }

  @Test
  void aProcessThatIsNotExecutableIsStoredAndTheDeployerIsToldAlsoInTheLog() {
    var logged = new ArrayList<String>();
    Logger logger = Logger.getLogger("org.tokenway.command.Deploy");
    Level level = logger.getLevel();
    logger.setLevel(Level.WARNING);
    logger.setFilter(entry -> !logged.add(entry.getMessage()));
    try {
      Deployment deployment =
          deployDocument("<process id='main' isExecutable='false'><serviceTask id='a'/></process>");

      assertThat(deployment.getWarnings())
          .singleElement()
          .asString()
          .contains("cannot be started", "[not-executable]");
      assertThat(logged)
          .singleElement()
          .asString()
          .contains(deployment.getWarnings().get(0).toString());
    } finally {
      logger.setFilter(null);
      logger.setLevel(level);
    }
    assertThat(repository().createProcessDefinitionQuery().count()).isEqualTo(1);
    assertThatThrownBy(this::start).hasMessageContaining("isExecutable");
  }

  @Test
  void anExclusiveSplitIntoAParallelJoinIsRefused() {
    assertThatThrownBy(
            () ->
                deploy(
                    "<exclusiveGateway id='g' default='g_b'/><parallelGateway id='join'/>",
                    userTasks("a b"),
                    between("g b join"),
                    flowIf("g", "a", "${c}"),
                    flows("a join")))
        .hasMessageContainingAll("line 4, element 'join'", "[deadlock]");
  }

  @Test
  void checkingStoresNothingAndIsForAdministrators() {
    DeploymentBuilder builder =
        repository().createDeployment().addString("a.bpmn", document(process("a")));

    assertThat(builder.check()).isEmpty();
    assertThat(repository().createDeploymentQuery().count()).isZero();
    as("fq", () -> assertThatThrownBy(builder::check).isInstanceOf(NotAllowedException.class));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<task id='1st'/>",
        "<task id='a' colour='red'/>",
        "<task id='a'><incoming>f</incoming><documentation/></task>",
        "<laneSet><lane><flowNodeRef>gone</flowNodeRef></lane></laneSet>"
      })
  void theSchemaIsEnforcedUnlessTurnedOff(String element) {
    DeploymentBuilder builder =
        repository().createDeployment().addString("a.bpmn", document(process("p", element)));

    assertThatThrownBy(builder::deploy).hasMessageContainingAll("line 4", "[schema-violation]");
    assertThat(builder.disableSchemaValidation().deploy().getId()).isNotNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<userTask id='a' asignee='fq'/>",
        "<task id='a'/><task id='a'/>",
        "<usertask id='a'/>",
        "<task id='a'/><sequenceFlow id='f' sourceRef='a' targetRef='b'/>"
      })
  void whatTheSchemaAndTheChecksBothFindIsSaidOnceAndCannotBeTurnedOff(String element) {
    DeploymentBuilder builder =
        repository().createDeployment().addString("a.bpmn", document(process("p", element)));

    assertThat(builder.check()).singleElement().matches(problem -> !problem.isWarning());
    assertThatThrownBy(builder.disableSchemaValidation()::deploy)
        .isInstanceOf(InvalidModelException.class);
  }

  @Test
  void otherXmlIsStoredBesideAModelButIsNoModelItself() {
    DeploymentBuilder builder = repository().createDeployment().addString("form.xml", "<form/>");
    assertThatThrownBy(builder::deploy).hasMessageContaining("[not-bpmn]");

    Deployment deployment = builder.addString("a.bpmn", document(process("a"))).deploy();

    assertThat(deployment.getWarnings())
        .extracting(ModelProblem::getResourceName)
        .containsExactly("form.xml");
    assertThat(repository().getResourceAsStream(deployment.getId(), "form.xml"))
        .hasContent("<form/>");
    assertThatThrownBy(builder.addString("b.bpmn20.xml", "<form/>")::deploy)
        .hasMessageContaining("b.bpmn20.xml");
  }

  @Test
  void tooManyElementsAreRefusedInOneFileOrInSeveral() {
    String many = "<a/>".repeat(400_000);
    assertThatThrownBy(() -> deploy("<documentation>" + many + many + "</documentation>"))
        .isInstanceOf(LimitExceededException.class)
        .hasMessageContaining("test.bpmn has more than 655360 elements");

    DeploymentBuilder builder = repository().createDeployment();
    for (String key : List.of("a", "b")) {
      builder.addString(
          key + ".bpmn",
          document(
              process(key, "<documentation><p xmlns='urn:p'>" + many + "</p></documentation>")));
    }
    assertThatThrownBy(builder::deploy).hasMessageContaining("Together");
  }

  @ParameterizedTest
  @ValueSource(strings = {"请假", "Prüfung", "заявка", "审批（一级）", "𠮷田", "ፈቃድ", "承認・1", "✅ok"})
  void idsInAnyScriptWork(String name) {
    String review = name + "_task";
    String document = document(process(name, between(review), userTasks(review)));
    Deployment deployment =
        repository().createDeployment().addString(name + ".bpmn", document).deploy();
    closeEngine();

    String instance = runtime().startProcessInstanceByKey(name).getId();

    ProcessDefinition definition =
        repository().createProcessDefinitionQuery().processDefinitionKey(name).singleResult();
    assertThat(
            tasks()
                .createTaskQuery()
                .processDefinitionId(definition.getId())
                .taskDefinitionKey(review)
                .count())
        .isEqualTo(1);
    assertThat(repository().getResourceAsStream(deployment.getId(), definition.getResourceName()))
        .hasBinaryContent(document.getBytes(UTF_8));
    complete(review);
    assertThat(trace(instance)).containsExactly("start", review, "end");
  }
}
