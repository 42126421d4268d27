package org.tokenway.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Calls.assertRefused;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tokenway.api.ApprovalService;
import org.tokenway.api.HistoricDetail;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.testing.EngineTest;

/** What those around a task may do and know. */
class ColleaguesTest extends EngineTest {
  private String task;

  @BeforeEach
  void ask() {
    configuration.setGroupProvider(user -> user.matches("ann|cy") ? Set.of("clerks") : Set.of());
    deploy(
        between("a"),
        "<userTask id='a' xmlns:t='urn:tokenway:bpmn' t:excludeRequester='true' x:candidateUsers='bob,dan' x:candidateGroups='clerks'/>");
    as("ann", this::start);
    task = task("a").getId();
  }

  private ApprovalService approvals() {
    return engine().getApprovalService();
  }

  private List<String> whoKnowsThatBobHasIt() {
    var knowing = new ArrayList<String>();
    for (String user : List.of("ann", "bob", "cy", "dan", "deputy", "reader", "stranger")) {
      as(
          user,
          () -> {
            if ("bob".equals(approvals().getTaker(task))) {
              knowing.add(user);
            }
          });
    }
    return knowing;
  }

  @Test
  void onlyThoseWhoWereOfferedATaskOrSeeItLearnWhoWasFirst() {
    approvals().setSubstitute("cy", "deputy", clock.instant(), Instant.MAX);
    approvals().copyTo(task, List.of("reader"), null);
    assertThat(approvals().getTaker(task)).isNull();
    assertThat(approvals().getTaker("unknown")).isNull();

    as("bob", () -> tasks().claim(task, "bob"));
    assertThat(whoKnowsThatBobHasIt()).containsExactly("bob", "cy", "dan", "deputy", "reader");
    as("bob", () -> tasks().complete(task));
    assertThat(whoKnowsThatBobHasIt()).containsExactly("bob", "cy", "dan", "deputy", "reader");
  }

  @Test
  void nobodyHasATaskThatWasCancelled() {
    tasks().claim(task, "bob");
    runtime().deleteProcessInstance(task("a").getProcessInstanceId(), null);
    assertThat(approvals().getTaker(task)).isNull();
  }

  @Test
  void theRequesterRemindsEvenWithoutMail() {
    as("bob", () -> assertRefused(NotAllowedException.class, () -> approvals().remind(task)));
    as("eve", () -> assertRefused(ObjectNotFoundException.class, () -> approvals().remind(task)));
    as("ann", () -> approvals().remind(task));

    assertThat(history().createHistoricDetailQuery().operations().list())
        .extracting(
            HistoricDetail::getName, HistoricDetail::getUserId, HistoricDetail::getExecutionId)
        .containsExactly(tuple("remind", "ann", task));
    assertThat(management().createJobQuery().count()).isZero();
  }
}
