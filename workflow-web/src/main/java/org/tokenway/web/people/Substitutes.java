package org.tokenway.web.people;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.time.Instant;
import java.time.LocalDate;
import org.tokenway.api.ApprovalService;
import org.tokenway.api.Substitute;
import org.tokenway.web.frame.Feedback;
import org.tokenway.web.frame.Formats;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.People;
import org.tokenway.web.frame.Refusal;
import org.tokenway.web.frame.Texts;
import org.tokenway.web.frame.Visitor;

/** Names who acts for a user during an absence of whole days, in the visitor's time zone. */
@Named("tokenwaySubstitutes")
@RequestScoped
public class Substitutes {
  @Inject private ApprovalService approvals;
  @Inject private Visitor visitor;
  @Inject private Input input;
  @Inject private People people;
  @Inject private Texts texts;
  @Inject private Formats formats;
  @Inject private Feedback feedback;

  @PostConstruct
  void offerToday() {
    input.offer("from", LocalDate.now(visitor.getZone()).toString());
  }

  /** Returns the sentence that names the user's substitute; empty if there is none. */
  public String describe(String userId) {
    Substitute substitute = approvals.getSubstitute(userId);
    return substitute == null
        ? ""
        : texts.get(
            "substitute.current",
            people.name(substitute.getSubstituteId()),
            day(substitute.getFrom()),
            day(substitute.getUntil().minusMillis(1)));
  }

  private String day(Instant time) {
    return formats.value(LocalDate.ofInstant(time, visitor.getZone()));
  }

  public void set(String userId) {
    feedback.run(
        "substitute.saved",
        "",
        () -> {
          String substitute = people.chosenIn("substitute");
          LocalDate first = input.date("from");
          LocalDate last = input.date("until");
          if (substitute.equals(userId)) {
            throw new Refusal("substitute", "substitute.self");
          } else if (last.isBefore(first)) {
            throw new Refusal("until", "substitute.backwards");
          }
          approvals.setSubstitute(
              userId,
              substitute,
              first.atStartOfDay(visitor.getZone()).toInstant(),
              last.plusDays(1).atStartOfDay(visitor.getZone()).toInstant());
        });
  }

  public void remove(String userId) {
    feedback.run("substitute.removed", "", () -> approvals.removeSubstitute(userId));
  }
}
