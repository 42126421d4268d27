package org.tokenway.approval;

import static org.tokenway.testing.Bpmn.flowIf;
import static org.tokenway.testing.Bpmn.flows;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tokenway.testing.Bpmn;

/** A random model of nested blocks of approvals, which knows what must come before what. */
final class RandomApproval {
  /**
   * Elements, of which one takes the token in and one lets it out.
   *
   * @param steps the user tasks in it
   * @param required those of them that are done whenever the token leaves
   */
  private record Block(String in, String out, String xml, Set<String> steps, Set<String> required) {
    Block within(String first, String last, String more) {
      return new Block(first, last, more, steps, required);
    }

    Block optional() {
      return new Block(in, out, xml, steps, Set.of());
    }
  }

  /** For each step, those that cannot be open once it is. */
  final Map<String, Set<String>> earlier = new HashMap<>();

  /** For each step, those that must have been done before it. */
  final Map<String, Set<String>> required = new HashMap<>();

  boolean repeats;

  private final Random random;
  private final String key;
  private final List<String> processes = new ArrayList<>();
  private int ids;

  /** With {@code rounds}, one branch goes round so often that the journal forgets its beginning. */
  RandomApproval(Random random, String key, int rounds) {
    this.random = random;
    this.key = key;
    Block middle =
        rounds == 0
            ? block(3)
            : split(
                "parallelGateway", List.of(block(2), cycle(sequence(step(), block(1)), rounds)));
    String shortcut = "<endEvent id='refused'><terminateEventDefinition/></endEvent>";
    Block all = sequence(sequence(block(1), middle), step());
    processes.add(Bpmn.process(key, scope(all), all.xml.contains("'refused'") ? shortcut : ""));
  }

  String document() {
    return Bpmn.document(String.join("\n", processes));
  }

  /** Gives the attributes that say who gets a task. */
  static String people(Random random) {
    return switch (random.nextInt(8)) {
      case 0 ->
          "tw:signers='ann, bob, cid' tw:outcomeVariable='ok' tw:rule='%s' tw:sequential='%s' tw:veto='%s'"
              .formatted(
                  List.of("all", "any", "2", "50%").get(random.nextInt(4)),
                  random.nextBoolean(),
                  random.nextBoolean() ? "bob" : "false");
      case 1, 2 ->
          "x:candidateUsers='ann, bob, eve' tw:excludeRequester='" + random.nextBoolean() + "'";
      default -> "x:assignee='" + List.of("ann", "bob", "cid", "eve").get(random.nextInt(4)) + "'";
    };
  }

  private String scope(Block body) {
    String start = id("start");
    String end = id("end");
    return element("startEvent", start, "")
        + element("endEvent", end, "")
        + body.xml
        + flows(start + " " + body.in, body.out + " " + end);
  }

  private Block block(int depth) {
    return switch (depth <= 0 ? 11 + random.nextInt(5) : random.nextInt(13)) {
      case 0, 1, 2 -> sequence(block(depth - 1), block(depth - 1));
      case 3, 4 -> split("parallelGateway", branches(depth));
      case 5 -> split("inclusiveGateway", branches(depth));
      case 6 -> split("exclusiveGateway", branches(depth));
      case 7 -> cycle(block(depth - 1), 2);
      case 8, 9 -> guarded(nested(block(depth - 1)));
      case 10 -> sequence(block(depth - 1), count(id("service")));
      case 11 -> sequence(step(), mayRefuse());
      default -> guarded(step());
    };
  }

  private List<Block> branches(int depth) {
    return Stream.generate(() -> block(depth - 1)).limit(2 + random.nextInt(2)).toList();
  }

  private Block step() {
    String id = id("step");
    earlier.put(id, new HashSet<>());
    required.put(id, new HashSet<>());
    String xml =
        "<userTask id='%s' %s>%s</userTask>"
            .formatted(id, people(random), oneIn(5) ? times(oneIn(2)) : "");
    return new Block(id, id, xml, Set.of(id), Set.of(id));
  }

  /** A way out that is never taken, to an end that all branches share. */
  private Block mayRefuse() {
    String id = id("gateway");
    return new Block(
        id,
        id,
        element("exclusiveGateway", id, "") + flowIf(id, "refused", "${false}"),
        Set.of(),
        Set.of());
  }

  private Block sequence(Block first, Block second) {
    for (String step : second.steps) {
      earlier.get(step).addAll(first.steps);
      required.get(step).addAll(first.required);
    }
    return both(first, second)
        .within(first.in, second.out, first.xml + second.xml + flows(first.out + " " + second.in));
  }

  private Block split(String gateway, List<Block> branches) {
    String split = id("split");
    String join = id("join");
    var all =
        new Block(
            split,
            join,
            element(gateway, split, "") + element(gateway, join, ""),
            Set.of(),
            Set.of());
    for (Block branch : branches) {
      boolean taken =
          branch.equals(branches.get(0))
              || gateway.startsWith("parallel")
              || (gateway.startsWith("inclusive") && oneIn(2));
      String way =
          gateway.startsWith("parallel")
              ? flows(split + " " + branch.in)
              : flowIf(split, branch.in, "${" + taken + "}");
      all =
          both(all, taken ? branch : branch.optional())
              .within(split, join, all.xml + branch.xml + way + flows(branch.out + " " + join));
    }
    return all;
  }

  private Block cycle(Block inside, int rounds) {
    repeats = true;
    String merge = id("merge");
    String again = id("again");
    Block body = sequence(inside, count(id("count")));
    return body.within(
        merge,
        again,
        element("exclusiveGateway", merge, "")
            + element("exclusiveGateway", again, "")
            + body.xml
            + flows(merge + " " + body.in, body.out + " " + again)
            + flowIf(again, merge, "${n < " + rounds + "}"));
  }

  private Block nested(Block body) {
    String id = id("scope");
    String refused = id("refused");
    String content =
        scope(body).replace("'refused'", "'" + refused + "'")
            + (body.xml.contains("'refused'")
                ? element("endEvent", refused, "<terminateEventDefinition/>")
                : "");
    String loop = "";
    if (oneIn(3)) {
      repeats = true;
      loop = times(oneIn(2));
      // Its instances are at different steps.
      Stream.of(earlier, required)
          .forEach(order -> body.steps.forEach(step -> order.get(step).clear()));
    }
    if (oneIn(2)) {
      return body.within(id, id, element("subProcess", id, loop + content));
    }
    processes.add(Bpmn.process(key + id, content));
    return body.within(
        id,
        id,
        "<callActivity id='%s' calledElement='%s'><extensionElements><x:in source='n' target='n'/></extensionElements>%s</callActivity>"
            .formatted(id, key + id, loop));
  }

  /** May add a deadline that skips the activity, or a reminder beside it. */
  private Block guarded(Block activity) {
    String event = id("timer");
    String next = id("next");
    String boundary =
        "<boundaryEvent id='%s' attachedToRef='%s' cancelActivity='%s'><timerEventDefinition><timeDuration>P1D</timeDuration></timerEventDefinition></boundaryEvent>";
    return switch (random.nextInt(8)) {
      case 0 ->
          activity
              .optional()
              .within(
                  activity.in,
                  next,
                  activity.xml
                      + boundary.formatted(event, activity.in, true)
                      + element("exclusiveGateway", next, "")
                      + flows(event + " " + next, activity.out + " " + next));
      case 1 ->
          activity.within(
              activity.in,
              activity.out,
              activity.xml
                  + boundary.formatted(event, activity.in, false)
                  + Bpmn.userTasks(next)
                  + flows(event + " " + next));
      default -> activity;
    };
  }

  private static Block count(String id) {
    return new Block(
        id,
        id,
        "<serviceTask id='%s' x:expression=\"${execution.setVariable('n', n + 1)}\"/>"
            .formatted(id),
        Set.of(),
        Set.of());
  }

  private static Block both(Block one, Block other) {
    return new Block(
        "", "", "", union(one.steps, other.steps), union(one.required, other.required));
  }

  private static Set<String> union(Set<String> one, Set<String> other) {
    return Stream.concat(one.stream(), other.stream()).collect(Collectors.toSet());
  }

  private static String times(boolean sequential) {
    return "<multiInstanceLoopCharacteristics isSequential='%s'><loopCardinality>2</loopCardinality></multiInstanceLoopCharacteristics>"
        .formatted(sequential);
  }

  private static String element(String name, String id, String content) {
    return "<%1$s id='%2$s'>%3$s</%1$s>\n".formatted(name, id, content);
  }

  private boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  private String id(String kind) {
    return kind + ++ids;
  }
}
