package org.tokenway.web.work;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import java.util.Optional;
import org.tokenway.api.ApprovalService;
import org.tokenway.web.frame.People;
import org.tokenway.web.frame.Texts;
import org.tokenway.web.frame.Visitor;

/** Finds who has taken a task that the visitor was offered too. */
@RequestScoped
class Colleagues {
  @Inject private ApprovalService approvals;
  @Inject private Visitor visitor;
  @Inject private People people;
  @Inject private Texts texts;

  /** Returns the sentence that says so. */
  Optional<String> whoWasFirst(String taskId) {
    return Optional.ofNullable(approvals.getTaker(taskId))
        .filter(taker -> !visitor.is(taker))
        .map(taker -> texts.get("task.takenBy", people.name(taker)));
  }
}
