package org.tokenway.web.frame;

import org.tokenway.api.StepTarget;

/** One entry of a list to choose from. */
public record Choice(String value, String label) {
  public static Choice of(StepTarget step) {
    return new Choice(
        step.getActivityId(), Processes.nameOr(step.getActivityName(), step.getActivityId()));
  }
}
