package org.tokenway.bpmn;

import static org.tokenway.bpmn.Xml.CANCEL;
import static org.tokenway.bpmn.Xml.DECLARATIONS;
import static org.tokenway.bpmn.Xml.TERMINATE;
import static org.tokenway.bpmn.Xml.after;
import static org.tokenway.bpmn.Xml.boundary;
import static org.tokenway.bpmn.Xml.call;
import static org.tokenway.bpmn.Xml.catching;
import static org.tokenway.bpmn.Xml.compensatedBy;
import static org.tokenway.bpmn.Xml.element;
import static org.tokenway.bpmn.Xml.end;
import static org.tokenway.bpmn.Xml.error;
import static org.tokenway.bpmn.Xml.escalation;
import static org.tokenway.bpmn.Xml.extensions;
import static org.tokenway.bpmn.Xml.handler;
import static org.tokenway.bpmn.Xml.input;
import static org.tokenway.bpmn.Xml.listener;
import static org.tokenway.bpmn.Xml.message;
import static org.tokenway.bpmn.Xml.service;
import static org.tokenway.bpmn.Xml.signal;
import static org.tokenway.bpmn.Xml.subProcess;
import static org.tokenway.bpmn.Xml.throwing;
import static org.tokenway.bpmn.Xml.timer;
import static org.tokenway.bpmn.Xml.times;
import static org.tokenway.bpmn.Xml.until;
import static org.tokenway.bpmn.Xml.when;
import static org.tokenway.testing.Bpmn.flowIf;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tokenway.testing.Bpmn;

/**
 * A random model of nested blocks, in which every instance can end. Each block takes one token in,
 * and lets at most one out. Large values occur only in scopes that leave no history.
 */
public final class RandomProcess {
  private static final String LARGE = "x".repeat(1100);

  /** Elements, of which one takes the token in and one lets it out. */
  private record Block(String in, String out, String xml) {}

  /** What may be thrown, because something around catches it. */
  private record Around(int depth, boolean catchesErrors, boolean inTransaction) {
    Around deeper() {
      return new Around(depth - 1, catchesErrors, inTransaction);
    }
  }

  private final Random random;
  private final String key;
  private final List<String> processes = new ArrayList<>();
  private int ids;

  public RandomProcess(Random random, String key) {
    this.random = random;
    this.key = key;
    processes.add(process(key, scope(new Around(4, false, false))));
  }

  public String document() {
    return Bpmn.document(DECLARATIONS, String.join("\n", processes));
  }

  /** The content of a process or sub-process. */
  private String scope(Around around) {
    boolean catches = oneIn(5);
    Block body =
        block(new Around(around.depth, around.catchesErrors || catches, around.inTransaction));
    String start = id("start");
    String end = id("end");
    return element("startEvent", start + async())
        + end(end)
        + body.xml
        + flows(start + " " + body.in, body.out + " " + end)
        + (catches ? eventSubProcess(true, error("E"), around) : "")
        + (oneIn(4)
            ? eventSubProcess(oneIn(2), oneIn(3) ? escalation("X") : trigger(), around)
            : "");
  }

  private String eventSubProcess(boolean interrupting, String event, Around around) {
    // Work that changes the variable of its own condition would start itself again without end.
    Block body =
        !interrupting && event.startsWith("<conditional")
            ? node("note", id -> element("userTask", id))
            : block(
                new Around(
                    Math.min(1, around.depth - 1), around.catchesErrors, around.inTransaction));
    String end = id("end");
    return handler(
        id("handler"),
        interrupting,
        event,
        body.in,
        body.xml,
        end(end),
        flows(body.out + " " + end));
  }

  private Block block(Around around) {
    if (around.depth <= 0) {
      return oneIn(3) ? event() : activity(around);
    }
    Around inside = around.deeper();
    return switch (random.nextInt(12)) {
      case 0, 1, 2 -> sequence(block(inside), block(inside));
      case 3 -> split("parallelGateway", "", inside);
      case 4 -> split(pick("exclusiveGateway", "inclusiveGateway"), "", inside);
      case 5 ->
          split(
              "complexGateway",
              "<activationCondition>${activationCount >= 1}</activationCondition>",
              inside);
      case 6 -> oneIn(2) ? race(inside) : cycle(inside);
      case 7 -> escape(around);
      default -> activity(around);
    };
  }

  private static Block sequence(Block first, Block second) {
    return new Block(
        first.in, second.out, first.xml + second.xml + flows(first.out + " " + second.in));
  }

  private Block split(String gateway, String activation, Around inside) {
    String split = id("split");
    String join = id("join");
    boolean chooses = gateway.contains("clusive");
    var xml = new StringBuilder(element(chooses ? gateway : "parallelGateway", split + async()));
    xml.append(element(gateway, join + async(), activation));
    for (int left = 2 + random.nextInt(2); left > 0; left--) {
      Block branch = block(inside);
      xml.append(branch.xml).append(flows(branch.out + " " + join));
      xml.append(
          chooses && left > 1 ? flowIf(split, branch.in, coin()) : flows(split + " " + branch.in));
    }
    return new Block(split, join, xml.toString());
  }

  private Block race(Around inside) {
    String gateway = id("race");
    String merge = id("merge");
    var xml = new StringBuilder(element("eventBasedGateway", gateway + async()));
    xml.append(element(pick("exclusiveGateway", "inclusiveGateway"), merge));
    for (int branches = 0; branches < 2; branches++) {
      Block branch = sequence(node("catch", id -> catching(id, trigger())), block(inside));
      xml.append(branch.xml).append(flows(gateway + " " + branch.in, branch.out + " " + merge));
    }
    return new Block(gateway, merge, xml.toString());
  }

  /** Goes round a few times. The counter only ever rises, so that the loop ends. */
  private Block cycle(Around inside) {
    String merge = id("merge");
    String again = id("again");
    Block body = sequence(block(inside), node("count", RandomProcess::count));
    return new Block(
        merge,
        again,
        element("exclusiveGateway", merge)
            + element("exclusiveGateway", again)
            + body.xml
            + flows(merge + " " + body.in, body.out + " " + again)
            + flowIf(again, merge, "${n < 4}"));
  }

  /** May leave by an end event that takes all of the scope with it. */
  private Block escape(Around around) {
    var ends = new ArrayList<>(List.of(TERMINATE));
    if (around.catchesErrors) {
      ends.addAll(List.of(error("E"), error("E")));
    }
    if (around.inTransaction) {
      ends.addAll(List.of(CANCEL, CANCEL, CANCEL));
    }
    String gateway = id("leave");
    String end = id("escape");
    return sequence(
        block(around.deeper()),
        new Block(
            gateway,
            gateway,
            element("exclusiveGateway", gateway)
                + end(end + async(), ends.get(random.nextInt(ends.size())))
                + flowIf(gateway, end, coin())));
  }

  private Block event() {
    return switch (random.nextInt(6)) {
      case 0 -> node("escalate", id -> throwing(id, escalation("X")));
      case 1 ->
          node(
              "undo",
              id ->
                  throwing(
                      id, "<compensateEventDefinition waitForCompletion='" + !oneIn(4) + "'/>"));
      case 2 -> node("signal", id -> throwing(id, signal("t")));
      case 3 -> node("both", id -> catching(id + " parallelMultiple='true'", trigger(), trigger()));
      default -> node("catch", id -> catching(id, trigger(), oneIn(2) ? signal("t") : ""));
    };
  }

  /** An activity with boundary events. Those that interrupt rejoin its flow. */
  private Block activity(Around around) {
    String id = id("a");
    String merge = id("merge");
    boolean catches = oneIn(4);
    boolean transaction = around.depth > 0 && oneIn(6);
    var inside = new Around(around.depth - 1, around.catchesErrors || catches, transaction);
    var xml = new StringBuilder(work(id + async(), inside));
    xml.append(element("exclusiveGateway", merge)).append(flows(id + " " + merge));
    Stream.of(
            catches ? error("E") : "",
            transaction ? CANCEL : "",
            oneIn(4) ? trigger() : "",
            oneIn(8) ? escalation("X") : "")
        .filter(event -> !event.isEmpty())
        .forEach(
            event -> {
              String boundary = id("interrupt");
              xml.append(boundary(boundary, id, true, event)).append(flows(boundary + " " + merge));
            });
    if (oneIn(5)) {
      String boundary = id("beside");
      String task = id("note");
      xml.append(boundary(boundary, id, false, oneIn(3) ? escalation("X") : trigger()));
      xml.append(userTasks(task)).append(flows(boundary + " " + task));
    }
    if (oneIn(3)) {
      String handler = id("undo");
      String attributes = handler + " isForCompensation='true'" + async();
      xml.append(
          oneIn(2)
              ? count(attributes)
              : subProcess(attributes, work(id("a"), new Around(-1, false, false))));
      xml.append(compensatedBy(id, handler));
    }
    return new Block(id, merge, xml.toString());
  }

  private String work(String id, Around inside) {
    String loop = oneIn(4) ? loop() : "";
    String head =
        extensions(
                input("large", LARGE),
                oneIn(4) ? listener("end", "${execution.setVariable('n', n + 1)}") : "")
            + loop;
    if (inside.inTransaction) {
      return element("transaction", id, head, scope(inside));
    } else if (inside.depth < 0) {
      return switch (random.nextInt(inside.catchesErrors ? 6 : 5)) {
        case 0 -> service(id, "${execution.setVariable('n', n + large.length() % 7)}", head);
        case 1 -> element("receiveTask", id + " messageRef='m'", head);
        case 5 -> service(id, "${probe.raise('E')}", head);
        default -> element("userTask", id, loop);
      };
    } else if (oneIn(3)) {
      String called = id(key + "called");
      processes.add(process(called, scope(inside)));
      return call(id, called, extensions("<x:in source='n' target='n'/>"), loop);
    }
    return subProcess(id, head, scope(inside));
  }

  private String loop() {
    return switch (random.nextInt(4)) {
      case 0 -> "<standardLoopCharacteristics loopMaximum='2'/>";
      case 1 -> times(3, oneIn(2), until("${nrOfCompletedInstances == 2}"));
      default ->
          times(random.nextInt(3), oneIn(2)).replace(" isSequential", async() + " isSequential");
    };
  }

  /** The model itself sends none of these messages and signals. */
  private String trigger() {
    return pick(
        message("m"),
        message("n"),
        signal("s"),
        after("PT" + (1 + random.nextInt(9)) + "M"),
        timer("timeCycle", "R2/PT5M"),
        when("${n % 3 == " + random.nextInt(3) + "}"));
  }

  private static String count(String id) {
    return service(id, "${execution.setVariable('n', n + 1)}");
  }

  private Block node(String kind, UnaryOperator<String> element) {
    String id = id(kind);
    return new Block(id, id, element.apply(id + async()));
  }

  private String coin() {
    return "${n % 2 == " + random.nextInt(2) + "}";
  }

  private String async() {
    return oneIn(10) ? pick(" x:asyncBefore='true'", " x:asyncAfter='true'") : "";
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  private String id(String kind) {
    return kind + ++ids;
  }
}
