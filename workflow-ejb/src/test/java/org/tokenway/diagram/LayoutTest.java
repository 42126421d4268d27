package org.tokenway.diagram;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.tokenway.diagram.Drawings.diagram;
import static org.tokenway.diagram.Drawings.drawn;
import static org.tokenway.diagram.Drawings.read;
import static org.tokenway.diagram.Drawings.shape;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flows;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tokenway.diagram.picture.Box;
import org.tokenway.diagram.picture.Connection;
import org.tokenway.diagram.picture.Marks;
import org.tokenway.diagram.picture.Point;
import org.tokenway.diagram.picture.Shape;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.FlowElement;
import org.tokenway.model.FlowNode;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.SequenceFlow;
import org.tokenway.testing.Bpmn;

/** Where things are put, by the file or by the engine. */
class LayoutTest {
  private static final String START = box("start", 10, 20, 30, 30);
  private static final String END = box("end", 500, 20, 30, 30);

  @Test
  void theConformanceModelsAreLaidOutTidily() throws Exception {
    List<Path> files = models(Path.of(getClass().getResource("/conformance").toURI()));

    assertThat(files).hasSizeGreaterThan(80);
    for (Path file : files) {
      assertLaidOut(file.toString(), read(Files.readAllBytes(file)));
    }
  }

  @Test
  void theInterchangeModelsAreDrawnWithTheirLayoutAndWithout() throws Exception {
    String corpus = System.getProperty("tokenway.corpus");
    assumeTrue(corpus != null, "Needs -Dtokenway.corpus=DIR");
    List<Path> files = models(Path.of(corpus, "miwg"));

    assertThat(files).hasSize(21);
    for (Path file : files) {
      BpmnModel model = read(Files.readAllBytes(file));
      Set<String> ids = new HashSet<>();
      for (ProcessModel process : model.processes()) {
        ids.addAll(drawn(Diagram.of(model, process.id()).toSvg(Marks.NONE)).keySet());
      }
      String text = Files.readString(file, ISO_8859_1);
      Pattern placed =
          Pattern.compile("<(?:\\w+:)?BPMN(?:Shape|Edge)\\s[^>]*bpmnElement=\"([^\"]+)\"");
      assertThat(placed.matcher(text).results().map(match -> match.group(1)))
          .as("%s", file)
          .isNotEmpty()
          .isSubsetOf(ids);
      String bare = text.replaceAll("(?s)<(\\w+:)?BPMNDiagram.*</(\\w+:)?BPMNDiagram>", "");
      assertLaidOut(file.toString(), read(bare.getBytes(ISO_8859_1)));
    }
  }

  @Test
  void lanesHoldTheirNodesAndMessagesReachTheOtherPool() throws Exception {
    BpmnModel model;
    try (InputStream file = getClass().getResourceAsStream("/diagram/purchase.bpmn")) {
      model = read(file.readAllBytes());
    }
    Diagram diagram = Diagram.of(model, "purchase");

    assertLaidOut("purchase", model);
    assertThat(shape(diagram, "management").children())
        .extracting(Shape::id)
        .containsExactly("manager", "finance");
    assertThat(shape(diagram, "manager").children())
        .extracting(Shape::id)
        .contains("review", "late", "approved");
    assertThat(shape(diagram, "staff").box().bottom())
        .isEqualTo(shape(diagram, "manager").box().y());
    assertThat(drawn(diagram.toSvg(Marks.NONE)))
        .containsKeys(
            "supplier", "orderSent", "goodsSent", "quote", "toQuote", "ledger", "hint", "toHint");
    for (Connection line : diagram.picture().connections()) {
      assertThat(diagram.picture().visibleShapes())
          .filteredOn(shape -> !shape.isFrame() && line.labelBounds() != null)
          .noneMatch(shape -> shape.box().overlaps(line.labelBounds()));
    }
  }

  @Test
  void randomModelsWithLoopsAndLanesAreLaidOutTidily() {
    for (int seed = 0; seed < 60; seed++) {
      assertLaidOut("seed " + seed, random(seed, 2 + seed / 3));
    }
  }

  @Test
  void aTangleTooLargeForElkIsStillTidy() {
    assertLaidOut("without lanes", random(0, 300));
    assertLaidOut("with lanes", random(1, 300));
  }

  @ParameterizedTest
  @ValueSource(ints = {590, 10_000})
  void aLongPathNeedsLittleStack(int length) throws Exception {
    String path = IntStream.range(0, length).mapToObj(node -> "n" + node).collect(joining(" "));
    var drawing = new FutureTask<>(() -> diagram(process("p", userTasks(path), between(path))));
    new Thread(null, drawing, "small stack", 512 * 1024).start();
    Diagram diagram = drawing.get();

    assertThat(diagram.picture().shapes()).hasSize(length + 2);
    assertThat(diagram.picture().connections())
        .hasSize(length + 1)
        .allMatch(
            line ->
                line.waypoints().size() == 2
                    && line.waypoints().get(0).x() < line.waypoints().get(1).x());
  }

  @Test
  void theFilesLayoutIsKeptAndAMissingLineIsAdded() {
    Diagram diagram =
        diagram(
            process("p", userTasks("a"), between("a")),
            plane(
                START,
                END,
                box("a", 200, 0, 100, 70),
                "<BPMNEdge bpmnElement='start_a'><waypoint x='25' y='50'/><waypoint x='25' y='99'/><waypoint x='250' y='70'/></BPMNEdge>"));

    assertThat(shape(diagram, "a").box()).isEqualTo(new Box(200, 0, 100, 70));
    assertThat(diagram.picture().connections())
        .extracting(line -> line.waypoints().stream().map(at -> Math.round(at.x())).toList())
        .containsExactly(List.of(25L, 25L, 250L), List.of(300L, 500L));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "x='NaN' y='0' width='9' height='9'",
        "x='0' y='0' width='0' height='9'",
        "x='1e300' y='0' width='9' height='9'",
        "x='left' y='0' width='9' height='9'"
      })
  void oneNodeWithNoUsablePlaceHasAllLaidOutAnew(String bounds) {
    Diagram diagram =
        diagram(
            process("p", userTasks("a"), between("a")),
            plane(START, END, "<BPMNShape bpmnElement='a'><Bounds " + bounds + "/></BPMNShape>"));

    assertThat(diagram.picture())
        .isEqualTo(diagram(process("p", userTasks("a"), between("a"))).picture());
  }

  @Test
  void aCollapsedSubProcessHidesItsContentButNotItsFailure() {
    Diagram diagram =
        diagram(
            process(
                "p",
                "<subProcess id='sub'>",
                userTasks("a b"),
                flows("a b"),
                "</subProcess>",
                between("sub")),
            plane(START, END, box("sub", 200, 0, 100, 70)));

    var drawn = drawn(diagram.toSvg(new Marks(Map.of("b", Marks.State.FAILED), Map.of())));

    assertThat(drawn).containsOnlyKeys("start", "start_sub", "sub", "sub_end", "end");
    assertThat(Drawings.values(drawn.get("sub"), "data-icon"))
        .containsExactly("collapsed", "failed");
  }

  @Test
  void aModelThatCannotRunIsDrawnAsFarAsItGoes() {
    Diagram diagram =
        diagram(
            process(
                "p",
                userTasks("a"),
                flows("a nowhere"),
                "<boundaryEvent id='b' attachedToRef='b'/>"));

    assertThat(drawn(diagram.toSvg(Marks.NONE))).containsOnlyKeys("a", "b");
    assertThat(drawn(diagram(process("p")).toSvg(Marks.NONE))).isEmpty();
  }

  private static String box(String id, int x, int y, int width, int height) {
    return "<BPMNShape bpmnElement='%s'><Bounds x='%s' y='%s' width='%s' height='%s'/></BPMNShape>"
        .formatted(id, x, y, width, height);
  }

  private static String plane(String... elements) {
    return "<BPMNDiagram xmlns='http://www.omg.org/spec/BPMN/20100524/DI'><BPMNPlane>%s</BPMNPlane></BPMNDiagram>"
        .formatted(String.join("", elements));
  }

  private static List<Path> models(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.toString().endsWith(".bpmn")).toList();
    }
  }

  /** Gives a model with flows between any nodes. An odd seed gives it lanes. */
  private static BpmnModel random(int seed, int size) {
    var random = new Random(seed);
    List<String> kinds = List.of("task", "task", "exclusiveGateway", "intermediateCatchEvent");
    List<String> names = List.of("", "Yes", "Check the second quote", "部门经理审批采购申请");
    var xml = new StringBuilder();
    String[] lanes = {"", "", ""};
    for (int node = 0; node < size; node++) {
      String kind = kinds.get(random.nextInt(kinds.size()));
      xml.append("<%s id='n%s' name='%s'/>".formatted(kind, node, names.get(random.nextInt(4))));
      lanes[random.nextInt(3)] += "<flowNodeRef>n" + node + "</flowNodeRef>";
      for (int flow = random.nextInt(3); flow > 0; flow--) {
        String id = node + "_" + flow;
        boolean boundary = kind.equals("task") && random.nextInt(4) == 0;
        if (boundary) {
          xml.append(
              "<boundaryEvent id='b%s' name='%s' attachedToRef='n%s'/>"
                  .formatted(id, names.get(random.nextInt(4)), node));
        }
        xml.append(
            "<sequenceFlow id='f%s' name='%s' sourceRef='%s' targetRef='n%s'/>"
                .formatted(
                    id,
                    names.get(random.nextInt(2)),
                    boundary ? "b" + id : "n" + node,
                    random.nextInt(size)));
      }
    }
    if (seed % 2 == 1) {
      xml.append(
          "<laneSet><lane id='x'>%s</lane><lane id='y'>%s</lane><lane id='z'>%s</lane></laneSet>"
              .formatted(lanes[0], lanes[1], lanes[2]));
    }
    return read(Bpmn.document(process("p", xml.toString())).getBytes(UTF_8));
  }

  private static void assertLaidOut(String name, BpmnModel model) {
    for (ProcessModel process : model.processes()) {
      Diagram diagram = Diagram.of(model, process.id());
      assertThat(drawn(diagram.toSvg(Marks.NONE)).keySet())
          .as(name)
          .containsAll(
              process.allElements().stream()
                  .filter(element -> element instanceof FlowNode || element instanceof SequenceFlow)
                  .map(FlowElement::id)
                  .toList());
      List<String> faults = new ArrayList<>();
      checkSiblings(diagram.picture().shapes(), faults);
      checkFlows(diagram, faults);
      assertThat(faults).as(name).isEmpty();
    }
  }

  private static void checkSiblings(List<Shape> siblings, List<String> faults) {
    for (Shape shape : siblings) {
      for (Shape other : siblings) {
        if (other.id().equals(shape.host())) {
          if (Math.abs(shape.box().centre().y() - other.box().bottom()) > 0.01
              || !shape.box().overlaps(other.box())) {
            faults.add(shape.id() + " is off its host's border");
          }
        } else if (!other.id().equals(shape.id())
            && !shape.id().equals(other.host())
            && shape.box().grown(-0.01).overlaps(other.box())) {
          faults.add(shape.id() + " overlaps " + other.id());
        }
      }
      shape.visibleChildren().stream()
          .filter(child -> !shape.box().grown(0.01).contains(child.box()))
          .forEach(child -> faults.add(child.id() + " is not inside " + shape.id()));
      checkSiblings(shape.visibleChildren(), faults);
    }
  }

  private static void checkFlows(Diagram diagram, List<String> faults) {
    List<Shape> nodes =
        diagram.picture().visibleShapes().stream().filter(shape -> !shape.isFrame()).toList();
    for (Connection flow : diagram.picture().connections()) {
      if (!flow.kind().isFlow()) {
        continue;
      }
      List<Point> points = flow.waypoints();
      if (!touches(points.get(0), shape(diagram, flow.source()))
          || !touches(points.get(points.size() - 1), shape(diagram, flow.target()))) {
        faults.add(flow.id() + " has a loose end");
      }
      for (Box segment : flow.segments()) {
        if (Math.min(segment.width(), segment.height()) > 1) {
          faults.add(flow.id() + " slants");
        }
        nodes.stream()
            .filter(node -> node.box().grown(-2).overlaps(segment))
            .forEach(node -> faults.add(flow.id() + " runs through " + node.id()));
      }
    }
  }

  private static boolean touches(Point end, Shape shape) {
    return shape.box().grown(1).contains(Box.between(end, end));
  }
}
