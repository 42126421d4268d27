package org.tokenway.it.container;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.it.support.Models;

class DelegateIT extends InContainer {
  @Test
  void callsNamedBeansAndEjbsOfEveryModule() throws Exception {
    for (String bean : List.of("jarBean", "jarEjb", "libBean", "warBean", "warEjb")) {
      assertRunsOnEveryThread(bean, "activiti:delegateExpression='${" + bean + "}'");
      assertRunsOnEveryThread(bean, "activiti:expression='${" + bean + ".execute(execution)}'");
    }
  }

  @Test
  void callsClassesOfEveryModule() throws Exception {
    Map<String, String> packages =
        Map.of(
            "JarBean",
            "ejb",
            "JarEjb",
            "ejb",
            "LibBean",
            "lib",
            "LibClass",
            "lib",
            "WarBean",
            "web",
            "WarEjb",
            "web",
            "BareClass",
            "bare");
    for (var type : packages.entrySet()) {
      String name = type.getKey();
      assertRunsOnEveryThread(
          Character.toLowerCase(name.charAt(0)) + name.substring(1),
          "activiti:class='org.tokenway.it.fixture.%s.%s'".formatted(type.getValue(), name));
    }
  }

  @Test
  void releasesADependentBeanAfterTheCall() {
    String id =
        runtime
            .startProcessInstanceById(serviceTask("activiti:delegateExpression='${jarBean}'"))
            .getId();

    assertThat(probe.count("jarBean released after " + id)).isOne();
  }

  @Test
  void modelsCannotReachTheContainersBeansOrTokenways() {
    assertThat(
            runtime
                .startProcessInstanceById(serviceTask("activiti:expression='${empty warBean}'"))
                .isEnded())
        .isTrue();
    for (String name :
        List.of(
            "facesContext",
            "externalContext",
            "request",
            "session",
            "application",
            "param",
            "conversation",
            "tokenwayUsers",
            "tokenwayVisitor",
            "tokenwaySignIn",
            "processEngines")) {
      String reaches = serviceTask("activiti:expression='${empty " + name + "}'");

      assertThatThrownBy(() -> runtime.startProcessInstanceById(reaches))
          .as(name)
          .isInstanceOf(ProcessEngineException.class)
          .hasMessageContaining(name);
    }
  }

  private void assertRunsOnEveryThread(String delegate, String attribute) throws Exception {
    String definition = serviceTask(attribute);
    Callable<String> start = () -> runtime.startProcessInstanceById(definition).getId();

    for (String id : List.of(start.call(), executor.submit(start).get())) {
      assertThat(probe.count(delegate + " ran in " + id)).as(attribute).isOne();
    }
    String inJob =
        runtime.startProcessInstanceById(serviceTask(attribute + " activiti:async='true'")).getId();
    assertThat(probe.await(delegate + " ran in " + inJob)).as("%s in a job", attribute).isTrue();
  }

  private String serviceTask(String attribute) {
    return deploy(Models.around("delegates", "<serviceTask id='step' " + attribute + "/>"));
  }
}
