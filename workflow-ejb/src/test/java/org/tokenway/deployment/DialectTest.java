package org.tokenway.deployment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.document;
import static org.tokenway.testing.Bpmn.flowIf;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.process;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.tokenway.api.DelegateExecution;
import org.tokenway.api.DeploymentBuilder;
import org.tokenway.api.Expression;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.Job;
import org.tokenway.api.ModelProblem;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.Task;
import org.tokenway.model.FormField;
import org.tokenway.model.activity.UserTask;
import org.tokenway.model.xml.Namespaces;
import org.tokenway.testing.EngineTest;

class DialectTest extends EngineTest {
  static final Set<String> VENDORS = Namespaces.VENDORS;

  static final class Greeter implements JavaDelegate {
    Expression greeting;
    Expression name;

    @Override
    public void execute(DelegateExecution execution) {
      execution.setVariable(
          "greeted", greeting.getValue(execution) + " " + name.getValue(execution));
    }
  }

  @ParameterizedTest
  @FieldSource("VENDORS")
  void eachMarkIsHarmlessIgnoredOrRefused(String namespace) throws IOException {
    try (InputStream table = getClass().getResourceAsStream("dialects.csv")) {
      for (String row : new String(table.readAllBytes(), UTF_8).lines().skip(1).toList()) {
        String[] cells = row.split(" \\| ", -1);
        assertThat(in(namespace, process("main", between("x"), cells[2])).check())
            .as(cells[1])
            .extracting(ModelProblem::getCode)
            .isEqualTo(cells[0].equals("none") ? List.of() : List.of(cells[0]));
      }
    }
  }

  @ParameterizedTest
  @FieldSource("VENDORS")
  void codeIsCalled(String namespace) {
    beans.put("marker", (JavaDelegate) execution -> execution.setVariable("marked", true));
    beans.put(
        "failing",
        (JavaDelegate)
            execution -> {
              throw new IllegalStateException();
            });
    String elements =
        """
        <serviceTask id='a' x:class='org.tokenway.deployment.DialectTest$Greeter'><extensionElements>
          <x:field name='greeting'><x:string>Hello</x:string></x:field>
          <x:field name='name'><x:expression>${'f' += 'q'}</x:expression></x:field>
          <x:executionListener event='end' delegateExpression='${marker}'/>
        </extensionElements></serviceTask>
        <serviceTask id='b' x:expression='#{given + 1}' x:resultVariable='one'><extensionElements><x:inputOutput>
          <x:inputParameter name='given'>${0}</x:inputParameter>
          <x:outputParameter name='two'>${given + 2}</x:outputParameter>
        </x:inputOutput></extensionElements></serviceTask>
        <serviceTask id='c' x:expression='${3}' x:resultVariableName='three'/>
        <userTask id='skipped' x:skipExpression='${true}'/>
        <serviceTask id='d' x:delegateExpression='${failing}'><extensionElements>
          <x:mapException errorCode='E'>java.lang.IllegalStateException</x:mapException>
        </extensionElements></serviceTask>
        <boundaryEvent id='caught' attachedToRef='d'><errorEventDefinition errorRef='E' x:errorCodeVariable='code'/></boundaryEvent>""";
    in(namespace, process("main", between("a b c skipped d"), elements)).deploy();
    String instance = start();

    assertThat(
            Stream.of("greeted", "marked", "one", "two", "three", "code")
                .map(name -> variable(instance, name)))
        .containsExactly("Hello fq", true, 1L, 2L, 3L, "E");
    assertThat(hasEnded(instance)).isTrue();
  }

  @ParameterizedTest
  @FieldSource("VENDORS")
  void peopleGetTheirTasks(String namespace) {
    String content =
        """
        <process id='main' x:candidateStarterUsers='ann' x:candidateStarterGroups='staff'>
          <startEvent id='s' x:initiator='starter'/>
          <userTask id='a' x:assignee='${starter}' x:priority='7' x:dueDate='2031-01-01T00:00:00Z' x:formKey='leave'>
            <extensionElements>
              <x:formProperty id='days' type='long'/>
              <x:formData><x:formField id='why' type='string'/></x:formData>
              <x:taskListener event='create' expression='${task.setVariable("heard", true)}'/>
            </extensionElements>
          </userTask>
          <userTask id='b' x:candidateUsers='${each}' x:candidateGroups='hr'>
            <multiInstanceLoopCharacteristics x:collection='${["bob", "cy"]}' x:elementVariable='each'/>
          </userTask>
          %s
        </process>"""
            .formatted(flows("s a", "s b"));
    in(namespace, content).deploy();
    as("bob", () -> assertThatThrownBy(this::start).isInstanceOf(ProcessEngineException.class));
    as("ann", this::start);

    assertThat(task("a"))
        .extracting(Task::getAssignee, Task::getPriority, Task::getDueDate, Task::getFormKey)
        .containsExactly("ann", 7, Instant.parse("2031-01-01T00:00:00Z"), "leave");
    var read =
        (UserTask)
            repository()
                .getBpmnModel(task("a").getProcessDefinitionId())
                .processes()
                .get(0)
                .elements()
                .get(1);
    assertThat(read.form().fields()).extracting(FormField::id).containsExactly("days", "why");
    assertThat(variable(task("a").getProcessInstanceId(), "heard")).isEqualTo(true);
    assertThat(tasks().createTaskQuery().taskCandidateUser("cy").count()).isEqualTo(1);
    assertThat(tasks().createTaskQuery().taskCandidateGroup("hr").count()).isEqualTo(2);
  }

  @ParameterizedTest
  @FieldSource("VENDORS")
  void jobsAndTriggersAreWaitedFor(String namespace) {
    String elements =
        """
        <task id='a' x:async='true' x:asyncLeave='true'/>
        <task id='b' x:asyncBefore='true' x:asyncAfter='true'/>
        <serviceTask id='c' x:async='true' x:triggerable='true' x:expression='${execution.setVariable("waiting", execution.id)}'>
          <extensionElements><x:failedJobRetryTimeCycle>R7/PT1M</x:failedJobRetryTimeCycle></extensionElements>
        </serviceTask>""";
    in(namespace, process("main", between("a b c"), elements)).deploy();
    String instance = start();

    for (int retries : List.of(3, 3, 3, 3, 7)) {
      Job job = management().createJobQuery().singleResult();
      assertThat(job.getRetries()).isEqualTo(retries);
      management().executeJob(job.getId());
    }
    assertThat(hasEnded(instance)).isFalse();
    runtime().trigger((String) variable(instance, "waiting"));
    assertThat(hasEnded(instance)).isTrue();
  }

  @ParameterizedTest
  @FieldSource("VENDORS")
  void callsPassVariablesAndTerminateAll(String namespace) {
    String calls =
        """
        <callActivity id='a' calledElement='add' x:inheritVariables='true'><extensionElements>
          <x:in sourceExpression='${2}' target='other'/><x:out source='sum' target='result'/>
        </extensionElements></callActivity>
        <callActivity id='b' calledElement='stop'/><userTask id='never'/>""";
    in(
            namespace,
            process("main", between("a b never"), calls),
            process(
                "add",
                "<serviceTask id='adding' x:expression='${given + other}' x:resultVariable='sum'/>"),
            process(
                "stop",
                "<endEvent id='all'><terminateEventDefinition x:terminateAll='true'/></endEvent>"))
        .deploy();
    String instance = start(Map.of("given", 1));

    assertThat(variable(instance, "result")).isEqualTo(3L);
    assertThat(hasEnded(instance)).isTrue();
  }

  @Test
  void elIsElWhateverTheDocumentSays() {
    String document =
        document(process("main", "<task id='a'/><userTask id='b'/>", flowIf("a", "b", "${1 lt 2}")))
            .replace(
                "targetNamespace",
                "expressionLanguage='http://www.w3.org/1999/XPath' targetNamespace");
    repository().createDeployment().addString("a.bpmn", document).deploy();
    start();

    assertThat(openTasks()).containsExactly("b");
  }

  @ParameterizedTest
  @CsvSource({
    "org.activiti.engine.delegate, true",
    "org.flowable.engine.delegate, false",
    "org.camunda.bpm.engine.delegate, false",
    "org.operaton.bpm.engine.delegate, false"
  })
  void aClassWrittenForAnotherEngineIsToldWhatToImplement(
      String home, boolean engineIsThere, @TempDir Path folder) throws IOException {
    Path theirs =
        Files.writeString(
            folder.resolve("JavaDelegate.java"),
            "package " + home + "; public interface JavaDelegate {}");
    Path ours =
        Files.writeString(
            folder.resolve("Old.java"), "public class Old implements " + home + ".JavaDelegate {}");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-cp",
                    folder.toString(),
                    "-d",
                    folder.toString(),
                    theirs.toString(),
                    ours.toString()))
        .isZero();
    if (!engineIsThere) {
      Files.delete(folder.resolve(home.replace('.', '/') + "/JavaDelegate.class"));
    }
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    try (var application = new URLClassLoader(new URL[] {folder.toUri().toURL()}, usual)) {
      thread.setContextClassLoader(application);

      assertThatThrownBy(() -> deploy("<serviceTask id='a' x:class='Old'/>"))
          .hasMessageContainingAll("implement org.tokenway.api.JavaDelegate", "[bad-class]");
    } finally {
      thread.setContextClassLoader(usual);
    }
  }

  private DeploymentBuilder in(String namespace, String... content) {
    return repository()
        .createDeployment()
        .addString("test.bpmn", document(content).replace(Namespaces.ACTIVITI, namespace));
  }
}
