package org.tokenway.net;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.tokenway.net.Fpdl.countersign;
import static org.tokenway.net.Fpdl.form;
import static org.tokenway.net.Fpdl.net;

import java.io.IOException;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.tokenway.api.ActivityStatistics;
import org.tokenway.api.HistoricTaskInstance;
import org.tokenway.api.StepTarget;
import org.tokenway.api.WaitState;

/** An operator's calls on nets. */
class NetOperatingTest extends NetTest {
  @Test
  void aJoinWaitsOnlyOnceALivingTokenHasCome() {
    String instance =
        run(net("START > a > s1 > z > END", "START > [false] b > s1", "START > c > s1"));
    assertThat(operator().getWaitStates(instance, 9))
        .extracting(WaitState::getActivityId)
        .containsExactlyInAnyOrder("main.a.t", "main.c.t");

    sign("a");

    assertThat(operator().getWaitStates(instance, 9))
        .extracting(WaitState::getKind, WaitState::getActivityId, WaitState::getDetail)
        .containsExactly(
            tuple(WaitState.Kind.TASK, "main.c.t", null),
            tuple(WaitState.Kind.JOIN, "main.s1", "c"));
  }

  @Test
  void oneSignersTaskMovesTheWholeActivity() {
    String instance = run(net("START > a > s1 > b > END").activity("a", countersign("ann,bob,cy")));
    String signed = sign("ann");
    assertThat(operator().getMoveTargets(itemOf("bob")))
        .extracting(StepTarget::getActivityId)
        .containsExactly("main.a", "main.b", "main.END");

    operator().moveToken(itemOf("bob"), "main.b", "Two are away");

    assertThat(history().createHistoricTaskInstanceQuery().finished().list())
        .extracting(HistoricTaskInstance::getDeleteReason)
        .containsExactly(null, "Moved", "Moved");
    assertThat(approvals().canWithdraw(signed)).isFalse();
    sign("b");
    assertFinished(instance);
  }

  @Test
  void theNotesOfTasksStandAtTheirActivity() throws IOException {
    run(net("START > a > END").activity("a", countersign("ann,bob"), form("y", "cy")));
    String definition = repository().createProcessDefinitionQuery().singleResult().getId();
    Map<String, String> notes =
        operator().getActivityStatistics(definition).stream()
            .collect(
                Collectors.toMap(ActivityStatistics::getActivityId, at -> "" + at.getWaiting()));

    assertThat(notes).isEqualTo(Map.of("main.a.t", "2", "main.a.y", "1"));
    assertThat(new String(operator().getAnnotatedDiagram(definition, notes).readAllBytes(), UTF_8))
        .contains("data-note-for=\"main.a\"", ">2 + 1<");
  }
}
