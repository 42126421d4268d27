package org.tokenway.it.container;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.Collection;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tokenway.api.ApprovalService;
import org.tokenway.api.FormService;
import org.tokenway.api.ManagementService;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.ProcessEngineName;
import org.tokenway.api.ProcessInstance;
import org.tokenway.api.RepositoryService;
import org.tokenway.api.RuntimeService;
import org.tokenway.ejb.ProcessEngines;
import org.tokenway.it.support.Models;

class LifeCycleIT extends InContainer {
  @Inject ProcessEngines engines;
  @Inject ProcessEngine engine;
  @Inject ManagementService management;
  @Inject FormService forms;
  @Inject ApprovalService approvals;

  @Inject
  @ProcessEngineName("archive")
  ProcessEngine archive;

  @Inject
  @ProcessEngineName("web")
  ProcessEngine web;

  @Inject
  @ProcessEngineName("web")
  RepositoryService webRepository;

  @Inject
  @ProcessEngineName("archvie")
  RuntimeService misspelt;

  @Test
  void injectsTheDefaultEngineAndEachService() {
    ProcessInstance instance = runtime.startProcessInstanceByKey("fromWar");

    assertThat(engine.getName()).isEqualTo("default");
    assertThat(taskOf(instance).getAssignee()).isEqualTo("ann");
    assertThat(historyOf(instance).getStartUserId()).isEqualTo("root");
    assertThat(forms.getStartFormKey(instance.getProcessDefinitionId())).isNull();
    assertThat(management.getTableCount()).isNotEmpty();
    approvals.reassign(taskOf(instance).getId(), "bob", "Ann is away");
    assertThat(taskOf(instance).getAssignee()).isEqualTo("bob");
  }

  @Test
  void drawsAModelThatHasNoLayout() throws Exception {
    String id = runtime.startProcessInstanceByKey("fromWar").getId();

    try (var svg = repository.getProcessInstanceDiagram(id)) {
      assertThat(new String(svg.readAllBytes(), UTF_8))
          .contains("<svg", "data-element-id=\"step\"", "data-element-id=\"step-end\"");
    }
  }

  @Test
  void injectedServicesSurviveInASession() throws Exception {
    var stored = new ByteArrayOutputStream();
    try (var out = new ObjectOutputStream(stored)) {
      out.writeObject(web);
    }

    try (var in = new ObjectInputStream(new ByteArrayInputStream(stored.toByteArray()))) {
      assertThat(((ProcessEngine) in.readObject()).getName()).isEqualTo("web");
    }
  }

  @Test
  void usesTheProducedConfiguration() {
    String greets =
        deploy(Models.around("greets", "<userTask id='step' activiti:assignee='${greeting}'/>"));

    assertThat(taskOf(runtime.startProcessInstanceById(greets)).getAssignee()).isEqualTo("hello");
  }

  @Test
  void keepsNamedEnginesApart() {
    webRepository.createDeployment().addString("a.bpmn", Models.userTask("onlyWeb")).deploy();

    assertThat(engines.getProcessEngines()).containsOnlyKeys("default", "archive", "web");
    assertThat(keysIn(web)).containsOnly("onlyWeb");
    assertThat(keysIn(archive)).containsOnly("forArchive");
    assertThat(keysIn(engine)).doesNotContain("onlyWeb", "forArchive");
  }

  @Test
  void anUnknownNameIsAnsweredWithTheKnownOnes() {
    assertThatThrownBy(misspelt::createProcessInstanceQuery)
        .isInstanceOf(ProcessEngineException.class)
        .hasMessageContainingAll("archvie", "[archive, default, web]");
  }

  @Test
  void initRunsOnce() {
    ProcessEngine before = engines.getDefaultProcessEngine();
    int produced = probe.count("configuration produced");

    engines.init();

    assertThat(engines.getDefaultProcessEngine()).isSameAs(before);
    assertThat(probe.count("configuration produced"))
        .isEqualTo(produced)
        .isEqualTo(1 + probe.count("destroyed"));
  }

  @Test
  void destroyClosesEveryEngineAndTheNextUseBuildsThemAgain() {
    ProcessInstance waiting = runtime.startProcessInstanceByKey("fromLib");
    Collection<ProcessEngine> before = engines.getProcessEngines().values();

    engines.destroy();
    probe.note("destroyed");

    assertThat(engines.isInitialized()).isFalse();
    assertThat(before)
        .hasSize(3)
        .allSatisfy(
            closed -> assertThatThrownBy(() -> keysIn(closed)).hasMessageContaining("closed"));
    assertThat(taskOf(waiting)).isNotNull();
    assertThat(engines.getProcessEngines().values()).hasSize(3).doesNotContainAnyElementsOf(before);
    assertThat(repository.createProcessDefinitionQuery().processDefinitionKey("fromLib").count())
        .as("versions of an unchanged model")
        .isOne();
  }

  @Test
  void deploysTheModelsOfEveryArchive() {
    assertThat(keysIn(engine))
        .containsOnlyOnce("purchase", "fromLib", "fromEjbJar", "fromWar", "fromBareWar");
  }

  @Test
  void deploysANetAtTheStart() {
    assertThat(taskOf(runtime.startProcessInstanceByKey("netFromEjbJar"))).isNotNull();
  }

  private static List<String> keysIn(ProcessEngine engine) {
    return engine.getRepositoryService().createProcessDefinitionQuery().list().stream()
        .map(ProcessDefinition::getKey)
        .toList();
  }
}
