package org.tokenway.bpmn;

import static org.tokenway.bpmn.Xml.*;
import static org.tokenway.testing.Bpmn.*;

import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Edits a {@link RandomProcess} as a modeller might, so that a new instance can still end. */
final class Mutations {
  private static final Pattern ACTIVITY =
      Pattern.compile("<sequenceFlow id='[^']*' sourceRef='(a\\d+)' targetRef='(merge\\d+)'/>");
  private static final Pattern BLOCK =
      Pattern.compile(
          "<parallelGateway id='(split\\d+)'[^>]*></parallelGateway>\n<parallelGateway id='(join\\d+)'[^>]*></parallelGateway>");

  private Mutations() {}

  static String of(String model, Random random) {
    String changed =
        BLOCK
            .matcher(model)
            .replaceAll(
                block ->
                    random.nextBoolean()
                        ? block.group()
                        : block.group()
                            + userTasks(block.group(1) + "More")
                            + flows(
                                block.group(1) + " " + block.group(1) + "More " + block.group(2)));
    for (MatchResult flow : ACTIVITY.matcher(model).results().toList()) {
      String activity = flow.group(1);
      String merge = flow.group(2);
      String added = activity + "New";
      String into = "targetRef='%s'".formatted(activity);
      String from = "sourceRef='%s'".formatted(merge);
      String more = "";
      switch (random.nextInt(7)) {
        case 0 -> {
          changed = changed.replace(into, "targetRef='" + added + "'");
          more = userTasks(added) + flows(added + " " + activity);
        }
        case 1 -> {
          changed = changed.replace(from, "sourceRef='" + added + "'");
          more = userTasks(added) + flows(merge + " " + added);
        }
        case 2 -> {
          changed =
              changed
                  .replace(into, "targetRef='" + added + "Fork'")
                  .replace(from, "sourceRef='" + added + "Join'");
          more =
              userTasks(added)
                  + parallel(added + "Fork", added + "Join")
                  + flows(
                      "%1$sFork %1$s %1$sJoin".formatted(added),
                      added + "Fork " + activity,
                      merge + " " + added + "Join");
        }
        case 3 ->
            more =
                boundary(
                        added,
                        activity,
                        true,
                        random.nextBoolean() ? after("PT1M") : when("${n % 2 == 0}"))
                    + flows(added + " " + merge);
        case 4 ->
            more =
                boundary(added, activity, false, message("n"))
                    + userTasks(added + "Note")
                    + flows(added + " " + added + "Note");
        default -> {}
      }
      changed = changed.replace(flow.group(), flow.group() + more);
    }
    return changed;
  }
}
