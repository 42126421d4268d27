package org.tokenway.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.tokenway.testing.Bpmn.document;
import static org.tokenway.testing.Bpmn.flowIf;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.process;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tokenway.check.RandomGraph.Truth;
import org.tokenway.converter.Documents;
import org.tokenway.model.BpmnModel;

class DeadlockTest {
  private static final String SIGNAL = "<signalEventDefinition signalRef='s'/>";
  private static final String FAULTY = scope("start xor a and end, xor b and");
  private static final String INNER = scope("start2 xor2 a2 and2 end2, xor2 b2 and2");

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          exclusive split          | start xor a and end, xor b and
          at a distance            | start xor a and1 c and2 d and end, and1 e and2, xor xor2 f xor3 and, xor2 g xor3
          event-based split        | start events catch1 and end, events catch2 and
          in a parallel branch     | start and1 xor a and and2 end, xor b and, and1 c and2
          after an inclusive block | start or1 c or2 xor a and end, or1 d or2, xor b and
          after a loop             | start xor1 c xor2 xor a and end, xor2 xor1, xor b and
          in a loop                | start xor1 xor a and xor2 end, xor b and, xor2 xor1
          before a terminate       | start xor a and terminate, xor b and
          boundary and normal path | start a and end, boundary_a and
          with a reminder          | start c xor a and end, xor b and, reminder_c d end
          on a back edge           | start and a xor end, xor and
          a flow without a token   | start a and end, b and
          alternative starts       | start and end, signalled and
          a token too many         | start and1 a xor and end, and1 b xor, and1 c and
          three flows, two tokens  | start and1 xor a and end, xor b and, and1 c and
          beside a path around it  | start xor a and end, xor b and, xor end
          beside a refusal         | start c xor1 xor a and end, xor b and, xor1 terminate
          across a link            | start xor a and end, xor throwLink, catchLink and
          """)
  void refusesAJoinThatNoRunGetsPast(String what, String paths) {
    assertThat(deadlocks(scope(paths))).as(what).containsExactly("deadlock and");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a loop brings the second     | start xor1 and1 xor a and end, xor b and, and1 xor2 xor1, xor2 end
          a merge brings the second    | start and1 c xor a and end, and1 d xor, xor b and
          a terminate elsewhere        | start and1 xor a and end, xor b and, and1 c terminate
          a terminate and no exit      | start xor and1 xor1 c xor1, and1 d terminate, xor xor2 a and, xor2 b and
          an inclusive split           | start or a and end, or b and
          one reminder would do        | start a and end, reminder_a and
          """)
  void onlyWarnsIfSomeRunFinishes(String what, String paths) {
    assertThat(deadlocks(scope(paths))).as(what).containsExactly("possible-deadlock and");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a parallel block in a loop | start xor1 and1 a and xor2 end, and1 b and, xor2 xor1
          choices in each branch     | start and1 xor a xor1 and end, xor b xor1, and1 c xor2 and, boundary_c xor2
          an inclusive block inside  | start and1 or1 a or2 and end, or1 b or2, and1 c and
          two tokens on each flow    | start and1 c and2 a and end, and1 c, and2 b and
          a rejection terminates     | start and1 a xor and end, and1 b xor1 and, xor terminate, xor1 terminate
          a loop without end         | start xor and1 a and xor, and1 b and
          """)
  void saysNothingOfWellFormedModels(String what, String paths) {
    assertThat(deadlocks(scope(paths))).as(what).isEmpty();
  }

  @Test
  void namesThePathThatIsWaitedFor() {
    assertThat(ModelChecker.check(model(scope("start and a xor end, xor and")), "m"))
        .singleElement()
        .asString()
        .contains("No instance can finish", "from 'xor'", "exclusive gateway");
  }

  @Test
  void reportsFaultsFurtherOnAtOnce() {
    assertThat(deadlocks(scope("start xor a and xor2 c and2 end, xor b and, xor2 d and2")))
        .containsExactlyInAnyOrder("deadlock and", "possible-deadlock and2");
  }

  @Test
  void aSubProcessThatCannotFinishHoldsUpItsProcess() {
    String outer = scope("start sub end");
    String nested =
        "<subProcess id='sub'><subProcess id='deeper'>" + INNER + "</subProcess></subProcess>";
    assertThat(deadlocks(outer + nested)).containsExactly("deadlock and2");
    assertThat(deadlocks(scope("start sub end, boundary_sub end") + nested))
        .containsExactly("possible-deadlock and2");
  }

  @ParameterizedTest
  @CsvSource({"true, possible-deadlock and", "false, deadlock and"})
  void anEventSubProcessRescuesAScopeOnlyIfItInterrupts(boolean interrupting, String expected) {
    String handler =
        "<subProcess id='h' triggeredByEvent='true'><startEvent id='hs' isInterrupting='%s'>%s</startEvent></subProcess>"
            .formatted(interrupting, SIGNAL);
    assertThat(deadlocks(FAULTY + handler)).containsExactly(expected);
  }

  @ParameterizedTest
  @CsvSource({"E, deadlock and", "other, possible-deadlock and"})
  void anErrorRescuesAScopeOnlyIfItGetsThere(String thrown, String expected) {
    String rest =
        """
        <subProcess id='sub'><endEvent id='fail'><errorEventDefinition errorRef='%s'/></endEvent></subProcess>
        <boundaryEvent id='subFailed' attachedToRef='sub'><errorEventDefinition errorRef='E'/></boundaryEvent>"""
            .formatted(thrown);
    assertThat(deadlocks(scope("start sub and end, subFailed and") + rest))
        .containsExactly(expected);
  }

  @ParameterizedTest
  @CsvSource({"1, deadlock sub", "2, ''"})
  void countsTheTokensThatAnActivityNeeds(int sent, String expected) {
    String tasks =
        "<task id='subA' completionQuantity='%s'/><task id='sub' startQuantity='2'/>"
            .formatted(sent);
    assertThat(String.join("", deadlocks(scope("start subA sub end") + tasks))).isEqualTo(expected);
  }

  @Test
  void findsAFaultAtTheEndOfThousandsOfBlocks() {
    String blocks =
        IntStream.range(0, 2000)
            .mapToObj(
                i ->
                    "c%1$s andS%1$s xorS%1$s a%1$s xorJ%1$s andJ%1$s c%2$s, xorS%1$s xorJ%1$s, andS%1$s andJ%1$s"
                        .formatted(i, i + 1))
            .collect(joining(", "));
    assertThat(deadlocks(scope("start c0, " + blocks + ", c2000 xor a and end, xor b and")))
        .containsExactly("deadlock and");
  }

  @Test
  void givesUpWithoutAVerdictWhereRunsAreTooMany() {
    String branches =
        IntStream.range(0, 60)
            .mapToObj("and1 xor%1$s a%1$s and, xor%1$s b%1$s and"::formatted)
            .collect(joining(", "));
    assertThat(deadlocks(scope("start and1, " + branches)))
        .noneMatch(found -> found.startsWith("deadlock"));
  }

  @Test
  void agreesWithATokenGameThatTriesEverything() {
    Random random = new Random(27);
    Map<Truth, Integer> seen = new EnumMap<>(Truth.class);
    int refused = 0;
    for (int round = 0; round < 1000; round++) {
      RandomGraph graph = new RandomGraph(random);
      Truth truth = graph.search();
      seen.merge(truth, 1, Integer::sum);
      if (truth != Truth.TOO_LARGE
          && ModelChecker.check(Documents.read(graph.toXml()), "m").stream()
              .anyMatch(problem -> problem.getCode().equals("deadlock"))) {
        assertThat(truth == Truth.ALWAYS_STUCK || graph.hasDeadJoin()).as(graph.toXml()).isTrue();
        refused += truth == Truth.ALWAYS_STUCK ? 1 : 0;
      }
    }

    assertThat(seen.get(Truth.FINISHES)).isGreaterThan(500);
    assertThat(seen.get(Truth.ALWAYS_STUCK)).isGreaterThan(100);
    assertThat(refused).isEqualTo(seen.get(Truth.ALWAYS_STUCK));
  }

  private static List<String> deadlocks(String elements) {
    return ModelChecker.check(model(elements), "m").stream()
        .filter(problem -> problem.getCode().endsWith("deadlock") || !problem.isWarning())
        .map(problem -> problem.getCode() + " " + problem.getElementId())
        .toList();
  }

  private static BpmnModel model(String elements) {
    return Documents.read(document("<signal id='s'/>", process("p", elements)));
  }

  /**
   * Draws paths, and the nodes on them, whose kinds are in their ids. Those named sub are left out.
   */
  private static String scope(String paths) {
    var xml = new StringBuilder();
    Arrays.stream(paths.split(",? "))
        .distinct()
        .forEach(id -> xml.append(node(id).replace("#", id)));
    for (String path : paths.split(", ", -1)) {
      String[] ids = path.split(" ", -1);
      for (int i = 1; i < ids.length; i++) {
        String flow =
            ids[i - 1].matches("x?or.*")
                ? flowIf(ids[i - 1], ids[i], "${c}")
                : flows(ids[i - 1] + " " + ids[i]);
        xml.append(flow.replaceFirst("id='[^']*'", ""));
      }
    }
    return xml.toString();
  }

  private static String node(String id) {
    String host = id.substring(id.indexOf('_') + 1);
    return switch (id.replaceFirst("[^a-z].*", "")) {
      case "start" -> "<startEvent id='#'/>";
      case "signalled" -> "<startEvent id='#'>" + SIGNAL + "</startEvent>";
      case "xor" -> "<exclusiveGateway id='#'/>";
      case "and" -> "<parallelGateway id='#'/>";
      case "or" -> "<inclusiveGateway id='#'/>";
      case "events" -> "<eventBasedGateway id='#'/>";
      case "catch" ->
          "<intermediateCatchEvent id='#'>"
              + (id.equals("catchLink") ? "<linkEventDefinition name='l'/>" : SIGNAL)
              + "</intermediateCatchEvent>";
      case "throw" ->
          "<intermediateThrowEvent id='#'><linkEventDefinition name='l'/></intermediateThrowEvent>";
      case "boundary", "reminder" ->
          "<boundaryEvent id='#' attachedToRef='%s' cancelActivity='%s'>%s</boundaryEvent>"
              .formatted(host, id.startsWith("boundary"), SIGNAL);
      case "terminate" -> "<endEvent id='#'><terminateEventDefinition/></endEvent>";
      case "end" -> "<endEvent id='#'/>";
      case "sub" -> "";
      default -> "<userTask id='#'/>";
    };
  }
}
