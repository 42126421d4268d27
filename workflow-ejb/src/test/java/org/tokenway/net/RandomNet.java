package org.tokenway.net;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes a net of blocks, whose branches may cross, be conditional, loop, and end by themselves. */
final class RandomNet {
  final Fpdl net;
  final List<String> activities = new ArrayList<>();

  private final Random random;
  private final String callee;
  private int count;

  /** The callee is the process that subflows start, or null for a net without any. */
  RandomNet(String key, String callee, Random random) {
    this.net = new Fpdl(key);
    this.random = random;
    this.callee = callee;
    String middle = synchronizer();
    block("START", middle, callee == null ? 1 : 3);
    block(middle, "END", callee == null ? 0 : 1);
    if (random.nextInt(4) == 0) {
      step(middle, condition(), "END2");
    }
  }

  private void block(String from, String to, int depth) {
    switch (depth == 0 ? 0 : 1 + random.nextInt(5)) {
      case 0 -> step(from, "", to);
      case 1 -> {
        String middle = synchronizer();
        block(from, middle, depth - 1);
        block(middle, to, depth - 1);
      }
      case 2 -> {
        block(from, to, depth - 1);
        block(from, to, depth - 1);
      }
      case 3 -> {
        String choice = synchronizer();
        String merge = synchronizer();
        step(from, "", choice);
        step(choice, condition(), merge);
        block(merge, to, depth - 1);
        step(
            choice,
            random.nextBoolean() ? "[DEFAULT] " : condition(),
            random.nextBoolean() ? merge : to);
      }
      case 4 -> {
        String head = synchronizer();
        String body = synchronizer();
        String tail = synchronizer();
        String gate = "a" + ++count;
        step(from, "", head);
        block(head, body, depth - 1);
        // A person decides on each round, so that no loop runs by itself.
        net.paths(body + " > " + gate + " > " + tail).loop(tail, head, "again");
        activities.add(gate);
        step(tail, "", to);
      }
      default -> {
        String left = synchronizer();
        String right = synchronizer();
        step(from, condition(), left);
        step(from, "", right);
        step(left, condition(), right);
        step(left, "", to);
        block(right, to, depth - 1);
      }
    }
  }

  private void step(String from, String condition, String to) {
    String name = "a" + ++count;
    activities.add(name);
    net.paths(from + " > " + condition + name + " > " + to);
    switch (random.nextInt(14)) {
      case 0 -> net.activity(name);
      case 1 -> net.activity(name, Fpdl.tool("t", "note"));
      case 2 -> net.activity(name, Fpdl.countersign("ann,bob"));
      case 3 ->
          net.activity(
              name,
              Fpdl.countersign(
                  "ann,bob,cy",
                  "rule=2",
                  "outcomeVariable=c0",
                  "sequential=" + random.nextBoolean()));
      case 4 -> net.activity(name, Fpdl.form("x", "ann"), Fpdl.form("y", "bob"));
      case 5 ->
          net.anyOf(
              name,
              Fpdl.form("x", "ann"),
              callee == null ? Fpdl.form("y", "bob") : Fpdl.subflow(callee));
      case 6 -> net.activity(name, callee == null ? Fpdl.form("t", "ann") : Fpdl.subflow(callee));
      case 7, 8 ->
          net.activity(
              name,
              Fpdl.form(
                  "t",
                  "ann",
                  "",
                  random.nextBoolean() ? "LoopStrategy='SKIP'" : "LoopStrategy='REDO'",
                  ""));
      default -> {}
    }
  }

  private String condition() {
    return "[%sc%d] ".formatted(random.nextBoolean() ? "!" : "", random.nextInt(2));
  }

  private String synchronizer() {
    return "s" + ++count;
  }
}
