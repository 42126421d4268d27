package org.tokenway.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.document;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;
import static org.tokenway.testing.Calls.assertRefused;
import static org.tokenway.testing.Calls.together;

import java.io.ByteArrayInputStream;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.tokenway.api.Deployment;
import org.tokenway.api.DeploymentBuilder;
import org.tokenway.api.FormService;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.ProcessDefinitionQuery;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.SequenceFlow;
import org.tokenway.model.activity.Assignment;
import org.tokenway.model.activity.UserTask;
import org.tokenway.model.event.StartEvent;
import org.tokenway.testing.EngineTest;

class DeploymentTest extends EngineTest {
  private static String oneTask(String key, String task) {
    return document(process(key, between(task), userTasks(task)));
  }

  private DeploymentBuilder files(String name, String model) {
    return repository().createDeployment().name(name).addString("a.bpmn", model);
  }

  private ProcessDefinitionQuery definitions() {
    return repository().createProcessDefinitionQuery();
  }

  @Test
  void newInstancesTakeTheLatestVersionAndOldOnesKeepTheirs() {
    deploy(between("one old"), userTasks("one old"));
    start();
    deploy(between("fresh"), userTasks("fresh"));
    start();
    complete("one");
    runtime()
        .startProcessInstanceById(definitions().processDefinitionVersion(1).singleResult().getId());

    assertThat(openTasks()).containsExactly("fresh", "old", "one");
    assertThat(definitions().latestVersion().singleResult().getVersion()).isEqualTo(2);
  }

  @Test
  void onlyAChangedDeploymentPassesTheDuplicateFilter() {
    String first = files("app", oneTask("main", "a")).enableDuplicateFiltering().deploy().getId();

    assertThat(files("app", oneTask("main", "a")).enableDuplicateFiltering().deploy().getId())
        .isEqualTo(first);
    assertThat(definitions().count()).isOne();

    files("app", oneTask("main", "b")).enableDuplicateFiltering().deploy();
    files("app", oneTask("main", "a")).enableDuplicateFiltering().deploy();
    files("app", oneTask("main", "a"))
        .addString("notes.txt", "new")
        .enableDuplicateFiltering()
        .deploy();
    files("other", oneTask("main", "a")).enableDuplicateFiltering().deploy();
    files("other", oneTask("main", "a")).deploy();
    assertThat(definitions().count()).isEqualTo(6);
  }

  @Test
  void simultaneousDeploymentsGetAVersionEachOrOneBetweenThem() {
    engine();
    assertThat(together(6, thread -> files("each", oneTask("each", "a")).deploy())).isEmpty();
    assertThat(
            together(
                6,
                thread -> files("once", oneTask("once", "a")).enableDuplicateFiltering().deploy()))
        .isEmpty();

    assertThat(definitions().processDefinitionKey("each").list())
        .extracting(ProcessDefinition::getVersion)
        .containsExactly(1, 2, 3, 4, 5, 6);
    assertThat(definitions().processDefinitionKey("once").count()).isOne();
  }

  @Test
  void aRefusedDeploymentStoresNothing() {
    String broken = document(process("broken", between("nowhere")));

    assertRefused(
        InvalidModelException.class,
        files("x", oneTask("main", "a")).addString("b.BPMN", broken)::deploy,
        "b.BPMN",
        "nowhere");
    assertRefused(
        InvalidModelException.class,
        files("x", oneTask("main", "a")).addString("b.xml", oneTask("main", "b"))::deploy,
        "same id");
    assertRefused(
        InvalidArgumentException.class,
        repository().createDeployment().addString("a.txt", "")::deploy,
        "no model");
    assertRefused(
        InvalidArgumentException.class,
        () -> files("x", "").addString("a.bpmn", ""),
        "two files named a.bpmn");
    assertRefused(
        ObjectNotFoundException.class,
        () -> repository().createDeployment().addClasspathResource("absent.bpmn"),
        "absent.bpmn");
    assertThat(management().getTableCount().values()).containsOnly(0L);
  }

  @Test
  void aProcessThatIsNotExecutableIsKeptButDoesNotStart() {
    deployDocument("<process id='main' isExecutable='false'><task id='sketch'/></process>");
    ProcessDefinition sketch = definitions().singleResult();

    assertThat(sketch.isExecutable()).isFalse();
    assertThat(definitions().startableByUser("ann").list()).isEmpty();
    assertThat(engine().getFormService().getStartFormKey(sketch.getId())).isNull();
    assertRefused(InvalidArgumentException.class, this::start, "isExecutable");
  }

  @Test
  void filesComeBackByteForByte() {
    String model = oneTask("请假", "审批");
    byte[] picture = {0, -1, 2};
    Deployment deployment =
        repository()
            .createDeployment()
            .name("假期")
            .addInputStream("流程/请假.bpmn20.xml", new ByteArrayInputStream(model.getBytes(UTF_8)))
            .addBytes("a.png", picture)
            .addBytes("empty.txt", new byte[0])
            .deploy();
    String definition = runtime().startProcessInstanceByKey("请假").getProcessDefinitionId();

    assertThat(repository().getProcessDefinition(definition))
        .extracting(
            ProcessDefinition::getKey,
            ProcessDefinition::getDeploymentId,
            ProcessDefinition::getResourceName)
        .containsExactly("请假", deployment.getId(), "流程/请假.bpmn20.xml");
    assertThat(openTasks()).containsExactly("审批");
    assertThat(repository().getDeploymentResourceNames(deployment.getId()))
        .containsExactly("a.png", "empty.txt", "流程/请假.bpmn20.xml");
    assertThat(repository().getResourceAsStream(deployment.getId(), "a.png"))
        .hasBinaryContent(picture);
    assertThat(repository().getResourceAsStream(deployment.getId(), "empty.txt")).isEmpty();
    assertThat(repository().getProcessModel(definition)).hasBinaryContent(model.getBytes(UTF_8));
    assertRefused(
        ObjectNotFoundException.class,
        () -> repository().getResourceAsStream(deployment.getId(), "b.png"),
        "b.png");
  }

  @Test
  void aModelBuiltInCodeIsDeployed() {
    repository()
        .createDeployment()
        .addBpmnModel(
            "leave.bpmn",
            BpmnModel.of(
                ProcessModel.of(
                    "main",
                    StartEvent.of("start"),
                    SequenceFlow.of("toReview", "start", "review"),
                    UserTask.of("review", "Review", Assignment.toGroups("managers")))))
        .deploy();
    start();

    assertThat(task("review").getCandidateGroups()).containsExactly("managers");
    assertThat(repository().getBpmnModel(task("review").getProcessDefinitionId()).processes())
        .extracting(ProcessModel::id)
        .containsExactly("main");
  }

  @Test
  void definitionsAreReadAgainAfterEvictionAndAfterARestart() {
    configuration.setDefinitionCacheSize(1);
    deployDocument(
        process(
            "main",
            between("call last"),
            "<callActivity id='call' calledElement='part'/>",
            userTasks("last")),
        process("part", "<startEvent id='in'/>", flows("in a b"), userTasks("a b")));
    String id = start();
    complete("a");
    closeEngine();
    complete("b", "last");

    assertThat(hasEnded(id)).isTrue();
  }

  @Test
  void formKeysAreAsTheModelGivesThem() {
    deploy(
        "<startEvent id='start' x:formKey='apply.xhtml'/><userTask id='a' x:formKey='${page}'/>",
        userTasks("b"),
        flows("start a b"));
    String id = definitions().singleResult().getId();
    FormService forms = engine().getFormService();

    assertThat(forms.getStartFormKey(id)).isEqualTo("apply.xhtml");
    assertThat(forms.getTaskFormKey(id, "a")).isEqualTo("${page}");
    assertThat(forms.getTaskFormKey(id, "b")).isNull();
    assertRefused(
        ObjectNotFoundException.class, () -> forms.getTaskFormKey(id, "c"), "no element 'c'");
  }

  @Test
  void definitionsAndDeploymentsAreFilteredAndSorted() {
    Deployment second =
        files(
                "second",
                document(
                    "<process id='b' name='Alpha'><documentation>Why</documentation><startEvent id='s'/></process>"))
            .deploy();
    clock.advance(Duration.ofDays(1));
    Deployment first =
        files("first", document("<process id='a' name='Zulu'><startEvent id='s'/></process>"))
            .deploy();
    files("third", document(process("a", "<startEvent id='s'/>"))).deploy();
    ProcessDefinition alpha = definitions().processDefinitionName("Alpha").singleResult();
    repository().suspendProcessDefinitionById(alpha.getId());

    assertThat(alpha.getDescription()).isEqualTo("Why");
    assertThat(found(definitions())).isEqualTo("a1 a2 b1");
    assertThat(found(definitions().latestVersion())).isEqualTo("a2 b1");
    assertThat(found(definitions().processDefinitionId(alpha.getId()))).isEqualTo("b1");
    assertThat(found(definitions().deploymentId(first.getId()))).isEqualTo("a1");
    assertThat(found(definitions().processDefinitionKeyLike("a%"))).isEqualTo("a1 a2");
    assertThat(found(definitions().processDefinitionNameLike("_ulu"))).isEqualTo("a1");
    assertThat(found(definitions().active())).isEqualTo("a1 a2");
    assertThat(found(definitions().suspended())).isEqualTo("b1");
    assertThat(found(definitions().startableByUser("ann").latestVersion())).isEqualTo("a2");
    assertThat(found(definitions().orderByProcessDefinitionName())).isEqualTo("b1 a1 a2");
    assertThat(
            found(
                definitions()
                    .orderByProcessDefinitionKey()
                    .desc()
                    .orderByProcessDefinitionVersion()
                    .asc()))
        .isEqualTo("b1 a1 a2");
    assertThat(repository().createDeploymentQuery().orderByDeploymentName().list())
        .extracting(Deployment::getName)
        .containsExactly("first", "second", "third");
    assertThat(repository().createDeploymentQuery().orderByDeploymentTime().desc().list())
        .extracting(Deployment::getName)
        .containsExactly("third", "first", "second");
    assertThat(repository().createDeploymentQuery().deploymentName("second").singleResult().getId())
        .isEqualTo(second.getId());
    assertThat(
            repository()
                .createDeploymentQuery()
                .deploymentId(first.getId())
                .singleResult()
                .getDeploymentTime())
        .isEqualTo(clock.instant());
  }

  private static String found(ProcessDefinitionQuery query) {
    return query.list().stream()
        .map(each -> each.getKey() + each.getVersion())
        .collect(joining(" "));
  }
}
