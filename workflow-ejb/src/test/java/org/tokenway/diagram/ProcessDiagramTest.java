package org.tokenway.diagram;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.testing.EngineTest;

/** Diagrams through the repository service. */
class ProcessDiagramTest extends EngineTest {
  private static final String FAILS =
      "<serviceTask id='call' x:async='true' x:expression='${missing.call()}'/>";

  @Test
  void aDefinitionIsDrawnEvenIfItCannotRun() {
    deployDocument(
        "<process id='sketch' isExecutable='false'><task id='a' name='审批'/>",
        between("a"),
        "</process>");
    String id = repository().createProcessDefinitionQuery().singleResult().getId();

    var drawn = Drawings.drawn(text(repository().getProcessDiagram(id)));

    assertThat(drawn).containsOnlyKeys("start", "start_a", "a", "a_end", "end");
    assertThat(Drawings.lines(drawn.get("a"))).containsExactly("审批");
    repository().deleteProcessDefinition(id, false);
    assertThatThrownBy(() -> repository().getProcessDiagram(id))
        .isInstanceOf(ObjectNotFoundException.class);
  }

  @Test
  void anInstanceShowsHowFarItHasComeAndWhereItFailed() {
    deploy(userTasks("a"), FAILS, between("a call"));
    String instance = start();
    assertThat(states(instance))
        .isEqualTo(Map.of("start", "finished", "start_a", "finished", "a", "active"));

    complete("a");
    assertThat(states(instance)).containsEntry("a", "finished").containsEntry("call", "active");

    assertThat(runJobs()).isNotEmpty();
    assertThat(states(instance)).containsEntry("call", "failed").doesNotContainKey("call_end");
  }

  @Test
  void aCallActivityShowsAFailureAtAnyDepthBelowIt() {
    deployDocument(process("inner", FAILS, between("call")));
    deployDocument(
        process("middle", "<callActivity id='on' calledElement='inner'/>", between("on")));
    deploy(
        "<callActivity id='down' calledElement='middle'/>",
        userTasks("a"),
        between("down"),
        flows("start a"));
    String instance = start();
    assertThat(states(instance)).containsEntry("down", "active");

    assertThat(runJobs()).isNotEmpty();

    assertThat(states(instance)).containsEntry("down", "failed").containsEntry("a", "active");
  }

  @Test
  void aCancelledNodeIsNotFinished() {
    deploy(
        userTasks("a"),
        "<boundaryEvent id='late' attachedToRef='a'><timerEventDefinition><timeDuration>PT1H</timeDuration></timerEventDefinition></boundaryEvent>",
        between("a"),
        flows("late end"));
    String instance = start();
    assertThat(states(instance)).doesNotContainKey("late");

    advance("PT2H");

    assertThat(hasEnded(instance)).isTrue();
    assertThat(states(instance)).containsOnlyKeys("start", "start_a", "late", "late_end", "end");
  }

  @Test
  void onlyThoseInvolvedSeeAnInstance() {
    deploy("<userTask id='a' x:assignee='ann'/>", FAILS, between("a"), flows("start call"));
    String instance = start();
    runJobs();

    as(
        "ann",
        () ->
            assertThat(states(instance))
                .containsEntry("a", "active")
                .containsEntry("call", "failed"));
    as(
        "bob",
        () ->
            assertThatThrownBy(() -> states(instance)).isInstanceOf(ObjectNotFoundException.class));
  }

  private Map<String, String> states(String instance) {
    Map<String, String> states = new HashMap<>();
    Drawings.drawn(text(repository().getProcessInstanceDiagram(instance)))
        .forEach((id, group) -> states.put(id, group.getAttribute("data-state")));
    states.values().removeIf(String::isEmpty);
    return states;
  }

  private static String text(InputStream svg) {
    try (svg) {
      return new String(svg.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void notesStayTextInAPictureThatNeedsNothingAPolicyWouldForbid() {
    deploy(userTasks("a b"), between("a b"));
    String id = repository().createProcessDefinitionQuery().singleResult().getId();

    String svg =
        text(
            operator()
                .getAnnotatedDiagram(
                    id, Map.of("a", "12 · 3 天", "b", "<script>&\0", "gone", "1", "end", " ")));

    var root = Drawings.parse(svg);
    assertThat(Drawings.values(root, "data-note-for")).containsExactlyInAnyOrder("a", "b");
    assertThat(Drawings.lines(root)).contains("12 · 3 天", "<script>&");
    assertThat(root.getFirstChild().getNodeName()).isEqualTo("title");
    assertThat(root.getFirstChild().getTextContent()).isEqualTo("main");
    assertThat(svg).doesNotContain("<script", "style", "href", "url(", " id=");
  }
}
