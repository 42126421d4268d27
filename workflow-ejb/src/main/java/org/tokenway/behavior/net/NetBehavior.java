package org.tokenway.behavior.net;

import java.util.List;
import java.util.Map;
import org.tokenway.kernel.ActivityBehavior;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Start;
import org.tokenway.kernel.Step;
import org.tokenway.kernel.Token;
import org.tokenway.model.net.Net;

/**
 * An instance of a net. It completes only once everything is at rest, since a token may reach an
 * end node before its siblings have been sent.
 *
 * @param startNode where it begins
 * @param fields the types of its data fields, by name
 */
public record NetBehavior(String startNode, Map<String, Net.DataType> fields)
    implements ActivityBehavior {
  /** In its memory, before the id of a task that has been done: who did it. */
  public static final String DONE = "done ";

  @Override
  public Step enter(Execution instance) {
    return Step.start(List.of(Start.at(startNode)));
  }

  @Override
  public Step childEnded(Execution instance, Execution child) {
    return Step.WAIT;
  }

  @Override
  public Step atRest(Execution instance) {
    return instance.contents().occupancy.isEmpty()
            && instance.contents().waiting().noneMatch(Token::alive)
        ? Step.COMPLETE
        : Step.WAIT;
  }

  @Override
  public boolean keepsJournal() {
    return true;
  }
}
