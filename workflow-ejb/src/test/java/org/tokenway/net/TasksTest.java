package org.tokenway.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.net.Fpdl.form;
import static org.tokenway.net.Fpdl.net;
import static org.tokenway.net.Fpdl.reference;
import static org.tokenway.net.Fpdl.subflow;
import static org.tokenway.net.Fpdl.tool;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.Task;
import org.tokenway.testing.Bpmn;

/** Tasks, their work items and their data. */
class TasksTest extends NetTest {
  private static Fpdl one(String... tasks) {
    return net("START > a > s1 > z > END").activity("a", tasks);
  }

  private static Fpdl withEveryType(Fpdl net, String... values) {
    List<String> types =
        List.of("STRING", "INTEGER", "LONG", "FLOAT", "DOUBLE", "BOOLEAN", "DATETIME");
    for (int index = 0; index < types.size(); index++) {
      net.field("v" + index, types.get(index), values.length == 0 ? null : values[index]);
    }
    return net;
  }

  private List<Object> fieldsOf(String instanceId) {
    return IntStream.range(0, 7)
        .mapToObj(index -> runtime().getVariable(instanceId, "v" + index))
        .toList();
  }

  @Test
  void fieldsWithoutAValueAreEmpty() {
    assertThat(fieldsOf(run(withEveryType(net("START > a > END")))))
        .containsExactly("", 0, 0L, 0f, 0d, false, null);
  }

  @Test
  void aSubflowGetsFieldsOfEveryTypeAndReturnsNothing() {
    deployNet(
        withEveryType(new Fpdl("child").paths("START > c > END")).field("other", "STRING", "own"));
    String parent =
        run(
            withEveryType(
                    one(subflow("child")),
                    " x ",
                    "1",
                    "9000000000",
                    "0.5",
                    " 2.5",
                    "TRUE",
                    "2030-01-31 09:00:00")
                .field("other", "INTEGER", "3")
                .field("secret", "STRING", "s"),
            Map.of("v1", 7));
    String child = task("child.c.t").getProcessInstanceId();

    assertThat(fieldsOf(child))
        .isEqualTo(fieldsOf(parent))
        .containsExactly(
            " x ", 7, 9_000_000_000L, 0.5f, 2.5, true, LocalDateTime.of(2030, 1, 31, 9, 0));
    assertThat(runtime().getVariables(child))
        .containsEntry("other", "own")
        .doesNotContainKey("secret");
    sign("c", Map.of("v1", 8));
    assertThat(variable(parent, "v1")).isEqualTo(7);
    assertThat(open()).isEqualTo("z@2");
  }

  @Test
  void aSubflowStartsTheLatestVersionWhichMayBeBpmn() {
    deployNet(new Fpdl("child").paths("START > old > END"));
    deployNet(one(subflow("child")));
    deployDocument(
        Bpmn.process(
            "child",
            "<startEvent id='s'/><sequenceFlow id='f' sourceRef='s' targetRef='new'/><userTask id='new'/>"));
    start();
    complete("new");
    assertThat(open()).isEqualTo("z@2");
  }

  @Test
  void anActivityWaitsForAllItsTasksOwnOnesFirst() {
    run(
        one(reference("main.shared"), tool("own", "note"), form("x", "ann"), form("y", "bob"))
            .activity("z", reference("main.shared"), form("t", "z"))
            .with("", "<Tasks>" + tool("shared", "note") + "</Tasks>"));
    assertThat(calls).containsExactly("a.own", "shared");
    sign("bob");
    assertThat(open()).isEqualTo("a.x@1");
    sign("ann");
    assertThat(open()).isEqualTo("z@2");
    assertThat(calls).hasSize(3);
  }

  @Test
  void aSharedTaskHasOneKeyAndFormInEveryActivity() {
    run(
        one(reference("main.shared"))
            .activity("z", reference("main.shared"))
            .with(
                "",
                "<Tasks>"
                    + form(
                        "shared", "ann", "", "", "<EditForm Name='f'><Uri>/edit</Uri></EditForm>")
                    + "</Tasks>"));
    sign("ann");
    assertThat(
            engine()
                .getFormService()
                .getTaskFormKey(task("main.shared").getProcessDefinitionId(), "main.shared"))
        .isEqualTo("/edit");
    assertThat(open()).isEqualTo("shared@2");
  }

  @Test
  void anAnyActivityCancelsItsOtherTasksAndSubflows() {
    deployNet(new Fpdl("child").paths("START > c > END"));
    String instance = run(one().anyOf("a", form("x", "ann"), form("y", "bob"), subflow("child")));
    sign("bob");
    assertThat(open()).isEqualTo("z@2");
    assertThat(trace(instance)).contains("main.a.x!", "main.a.y", "main.a.call!");
    sign("z");
    assertFinished(instance);
  }

  @Test
  void anAnyActivityCreatesAllItsTasksBeforeItLeaves() {
    run(one().anyOf("a", tool("x", "note"), form("f", "ann"), tool("y", "note")));
    assertThat(calls).containsExactly("a.x", "a.y");
    assertThat(open()).isEqualTo("z@2");
  }

  @Test
  void anyActorMayClaimAndThenNoOther() {
    run(one(form("t", "ann,bob", "listed", "", "")));
    as("bob", () -> tasks().claim(item("a"), "bob"));
    assertThat(tasks().createTaskQuery().taskCandidateUser("ann").list()).isEmpty();
    sign("bob");
    assertThat(open()).isEqualTo("z@2");
  }

  @Test
  void aBlankHandlerTakesThePerformerForAUserOrGroup() {
    identity().saveGroup(identity().newGroup("board"));
    for (String user : List.of("ann", "bob")) {
      identity().saveUser(identity().newUser(user));
      identity().createMembership(user, "board");
    }
    run(
        one(form("t", "board"))
            .activity("z", form("t", "board", " ", "CompletionStrategy='ALL'", "")));
    String offered = item("a");
    assertThatThrownBy(() -> as("eve", () -> tasks().complete(offered)))
        .isInstanceOf(ProcessEngineException.class);
    as("ann", () -> tasks().complete(offered));
    assertThat(open()).isEqualTo("z@2 z@2");
    sign("ann", "bob");
    assertNothingIsLeft();
  }

  @ParameterizedTest
  @CsvSource({"ANY, cy, z@2*", "ANY, cy dee, z@2", "ALL, cy dee, z@2* z@2*"})
  void theCallerMayNameTheActorsOfTheNextTaskOnly(
      String assignment, String actors, String expected) {
    run(
        net("START > a > s1 > z > s2 > last > END")
            .activity("z", form("t", "z", "", "CompletionStrategy='" + assignment + "'", "")));
    String first = item("a");
    List<String> named = List.of(actors.split(" "));
    assertThatThrownBy(() -> as("a", () -> approvals().completeAndAssign(first, null, named)))
        .isInstanceOf(NotAllowedException.class);
    approvals().completeAndAssign(first, null, named);

    assertThat(open()).isEqualTo(expected);
    named.stream().limit(expected.split(" ", -1).length).forEach(this::sign);
    assertThat(itemOf("last")).isEqualTo(item("last"));
  }

  @Test
  void namedActorsAreForgottenIfNoTaskFollowsAtOnce() {
    run(net("START > a > s1 > z > END", "START > b > s1"));
    approvals().completeAndAssign(item("a"), null, List.of("cy"));
    sign("b");
    assertThat(itemOf("z")).isEqualTo(item("z"));
  }

  @ParameterizedTest
  @CsvSource({
    "REDO, ANY, a@3*",
    "REDO, ALL, a@3* a@3*",
    "NONE, ANY, a@3",
    "NONE, ALL, a@3 a@3",
    "SKIP, ANY, z@4"
  })
  void aTaskThatIsRevisitedFollowsItsLoopStrategy(
      String strategy, String assignment, String expected) {
    run(
        one(form(
                "t",
                "ann,bob",
                "listed",
                "LoopStrategy='%s' CompletionStrategy='%s'".formatted(strategy, assignment),
                ""))
            .loop("END", "START", "true"));
    sign(assignment.equals("ALL") ? new String[] {"ann", "bob", "z"} : new String[] {"bob", "z"});
    assertThat(open()).isEqualTo(expected);
    if (strategy.equals("REDO")) {
      assertThat(tasks().createTaskQuery().taskAssignee("bob").count()).isOne();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "30, SECOND, true, 2030-01-04T16:00:30Z",
    "90, MINUTE, true, 2030-01-04T17:30:00Z",
    "2, HOUR, false, 2030-01-04T18:00:00Z",
    "2, HOUR, true, 2030-01-07T09:00:00Z",
    "1, DAY, false, 2030-01-05T16:00:00Z",
    "1, day, true, 2030-01-07T16:00:00Z",
    "1, WEEK, true, 2030-01-11T16:00:00Z",
    "2, MONTH, true, 2030-03-04T16:00:00Z",
    "1, YEAR, true, 2031-01-04T16:00:00Z"
  })
  void aDurationSetsTheDueDateFromAFridayAfternoon(
      int value, String unit, boolean business, Instant due) {
    configuration.setClock(Clock.fixed(Instant.parse("2030-01-04T16:00:00Z"), ZoneOffset.UTC));
    run(
        one(
            form(
                "t",
                "ann",
                "",
                "",
                "<Duration Value='%d' Unit='%s' IsBusinessTime='%s'/>"
                    .formatted(value, unit, business))));
    assertThat(task("main.a.t").getDueDate()).isEqualTo(due);
  }

  @Test
  void aWorkItemHasItsTasksNamePriorityAndForm() {
    run(
        one(
            form(
                "t",
                "ann",
                "",
                "DisplayName='审批' Priority='3' DefaultView='VIEWFORM'",
                "<Description>Look</Description><EditForm Name='e'><Uri>/edit</Uri></EditForm><ViewForm Name='v'><Uri>/view</Uri></ViewForm>")));
    assertThat(task("main.a.t"))
        .extracting(Task::getName, Task::getDescription, Task::getPriority, Task::getFormKey)
        .containsExactly("审批", "Look", 3, "/view");
  }
}
