package org.tokenway.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.net.Fpdl.countersign;
import static org.tokenway.net.Fpdl.form;
import static org.tokenway.net.Fpdl.listener;
import static org.tokenway.net.Fpdl.net;
import static org.tokenway.net.Fpdl.subflow;
import static org.tokenway.net.Fpdl.tool;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tokenway.api.DelegateExecution;
import org.tokenway.api.DelegateTask;
import org.tokenway.api.ExecutionListener;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.TaskListener;
import org.tokenway.engine.ProcessEngineConfiguration;
import org.tokenway.spi.TaskInstanceCompletionEvaluator;
import org.tokenway.spi.TaskInstanceCreator;
import org.tokenway.spi.TaskInstanceRunner;

/** The application's code that a net names. */
class PluginsTest extends NetTest {
  /** A tool that is found by the name of its class. */
  public static class Stamp implements JavaDelegate {
    @Override
    public void execute(DelegateExecution task) {
      task.setVariable("stamped", true);
    }
  }

  private final class Ear implements ExecutionListener, TaskListener {
    @Override
    public void notify(DelegateExecution execution) {
      calls.add(execution.getEventName() + " " + execution.getCurrentActivityId());
    }

    @Override
    public void notify(DelegateTask item) {
      calls.add(item.getEventName() + " item");
    }
  }

  private static Fpdl one(String... tasks) {
    return net("START > a > s1 > z > END").activity("a", tasks);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"stamp", "org.tokenway.net.PluginsTest$Stamp", "Old.Stamp, WebDemo", "old.Class"})
  void aNameIsABeanAClassOrAnAliasOfEither(String name) {
    beans.put("stamp", new Stamp());
    configuration
        .addAlias("Old.Stamp, WebDemo", "stamp")
        .addAlias("old.Class", Stamp.class.getName());
    assertThat(deployNet(one(tool("t", name))).getWarnings()).isEmpty();
    assertThat(variable(start(), "stamped")).isEqualTo(true);
  }

  @Test
  void anEmptyAliasStandsForTheEnginesOwnWay() {
    configuration.addAlias("old", "");
    assertThat(
            deployNet(
                    one(
                        tool("x", "old"),
                        form("t", "ann", "old", "TaskInstanceCreator='old'", listener("old"))))
                .getWarnings())
        .isEmpty();
    start();
    sign("ann");
    assertThat(open()).isEqualTo("z@2");
  }

  @Test
  void theConfigurationFileGivesAliases(@TempDir Path directory) throws IOException {
    String file =
        "<tokenway><jdbcUrl>jdbc:h2:mem:aliases</jdbcUrl><alias>Old.Stamp, WebDemo = %s</alias><alias>%s</alias></tokenway>";
    Files.writeString(
        directory.resolve("good.xml"), file.formatted(Stamp.class.getName(), "gone ="));
    Files.writeString(directory.resolve("bad.xml"), file.formatted("x", "gone"));
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    try (var loader = new URLClassLoader(new URL[] {directory.toUri().toURL()}, usual)) {
      Thread.currentThread().setContextClassLoader(loader);
      assertThatThrownBy(
              () ->
                  ProcessEngineConfiguration.createProcessEngineConfigurationFromResource(
                      "bad.xml"))
          .hasMessageContaining("name = target");
      try (ProcessEngine engine =
          ProcessEngineConfiguration.createProcessEngineConfigurationFromResource("good.xml")
              .buildProcessEngine()) {
        engine
            .getRepositoryService()
            .createDeployment()
            .addString(
                "net.fpdl", one(tool("x", "gone"), tool("y", "Old.Stamp, WebDemo")).toString())
            .deploy();
        String instance = engine.getRuntimeService().startProcessInstanceByKey("main").getId();
        assertThat(engine.getRuntimeService().getVariable(instance, "stamped")).isEqualTo(true);
      }
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
    }
  }

  static Stream<String> tasksThatNameSomethingMissing() {
    return Stream.of(
        tool("t", "gone"),
        form("t", "ann", "gone", "", ""),
        form("t", "ann", "", "", listener("gone")),
        subflow("gone"),
        tool("t", "note", "TaskInstanceCreator='gone'"),
        tool("t", "note", "TaskInstanceRunner='gone'"),
        tool("t", "note", "TaskInstanceCompletionEvaluator='gone'"));
  }

  @ParameterizedTest
  @MethodSource("tasksThatNameSomethingMissing")
  void whatIsMissingWarnsAtDeploymentAndFailsAtUse(String task) {
    assertThat(deployNet(one().activity("a", form("t", "ann")).activity("z", task)).getWarnings())
        .singleElement()
        .asString()
        .contains("'gone'", "main.z.");
    start();
    assertThatThrownBy(() -> sign("ann"))
        .isInstanceOf(ProcessEngineException.class)
        .hasMessageContainingAll("'gone'", "main.z.");
    assertThat(open()).isEqualTo("a@1");
  }

  @Test
  void aClassOfAnotherTypeIsRefused() {
    assertThatThrownBy(() -> run(one(tool("t", "java.util.ArrayList"))))
        .hasMessageContaining("must implement " + JavaDelegate.class.getName());
  }

  @Test
  void aHandlerMustNameSomebody() {
    assertThatThrownBy(() -> run(one(form("t", ",", "listed", "", ""))))
        .hasMessageContainingAll("main.a.t", "names nobody");
  }

  @Test
  void listenersHearTheProcessItsTasksAndTheirWorkItems() {
    beans.put("ear", new Ear());
    run(
        one(form("t", "ann,bob", "listed", "CompletionStrategy='ALL'", listener("ear")))
            .activity("z")
            .with("", listener("ear")));
    sign("ann", "bob");
    assertThat(calls)
        .containsExactly(
            "start main",
            "start main.a.t",
            "create item",
            "create item",
            "complete item",
            "complete item",
            "end main.a.t",
            "end main");
  }

  @Test
  void aListenerMayCompleteAWorkItemAsItIsCreated() {
    beans.put(
        "eager",
        (TaskListener)
            item -> {
              if (item.getEventName().equals(TaskListener.EVENTNAME_CREATE)) {
                tasks().complete(item.getId());
              }
            });
    run(one(form("t", "ann", "", "", listener("eager")), form("u", "bob")));
    assertThat(open()).isEqualTo("a.u@1");
    sign("bob");
    assertThat(open()).isEqualTo("z@2");
  }

  @Test
  void theProcessGivesDefaultsThatATaskMayReplace() {
    beans.put(
        "creator",
        (TaskInstanceCreator)
            task -> calls.add("create " + shortName(task.getCurrentActivityId())));
    beans.put(
        "does",
        (TaskInstanceRunner) task -> calls.add("run " + shortName(task.getCurrentActivityId())));
    beans.put("declines", (TaskInstanceRunner) task -> false);
    run(
        one(tool("x", "note"), tool("y", "note", "TaskInstanceRunner='declines'"))
            .with("TaskInstanceCreator='creator' ToolTaskInstanceRunner='does'", ""));
    assertThat(calls).containsExactly("create a.x", "run a.x", "create a.y", "a.y", "create z");
    assertThat(open()).isEqualTo("z@2");
  }

  @Test
  void anEvaluatorMayCompleteATaskEarly() {
    beans.put("allButOne", (TaskInstanceCompletionEvaluator) (task, open) -> open <= 1);
    run(one(countersign("ann,bob,cy")).with("FormTaskInstanceCompletionEvaluator='allButOne'", ""));
    sign("ann");
    assertThat(open()).isEqualTo("a@1 a@1");
    sign("cy");
    assertThat(open()).isEqualTo("z@2");
  }

  @Test
  void aTaskThatItsEvaluatorHoldsBackWaitsForATrigger() {
    beans.put("never", (TaskInstanceCompletionEvaluator) (task, open) -> false);
    String held = "TaskInstanceCompletionEvaluator='never'";
    run(one(tool("x", "note", held), form("t", "ann", "", held, "")));
    String item = item("a");
    assertThatThrownBy(() -> runtime().trigger(item)).isInstanceOf(ProcessEngineException.class);
    sign("ann");
    runtime().trigger(item);
    assertThat(open()).isEmpty();
    runtime()
        .trigger(runtime().createExecutionQuery().activityId("main.a.x").singleResult().getId());
    assertThat(open()).isEqualTo("z@2");
  }

  @Test
  void aJumpOverrulesAnEvaluator() {
    beans.put("never", (TaskInstanceCompletionEvaluator) (task, open) -> false);
    run(one(form("t", "ann", "", "TaskInstanceCompletionEvaluator='never'", "")));
    approvals().jump(item("a"), "main.z", null, null);
    assertThat(open()).isEqualTo("z@2");
  }
}
