package org.tokenway.diagram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.tokenway.diagram.Drawings.descendants;
import static org.tokenway.diagram.Drawings.diagram;
import static org.tokenway.diagram.Drawings.drawn;
import static org.tokenway.diagram.Drawings.lines;
import static org.tokenway.diagram.Drawings.parse;
import static org.tokenway.diagram.Drawings.values;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.flowIf;
import static org.tokenway.testing.Bpmn.process;
import static org.tokenway.testing.Bpmn.userTasks;

import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.diagram.picture.Box;
import org.tokenway.diagram.picture.Marks;
import org.tokenway.diagram.picture.Picture;
import org.tokenway.diagram.picture.Shape;
import org.tokenway.diagram.picture.Symbol;
import org.tokenway.diagram.picture.Text;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.activity.Assignment;
import org.tokenway.model.activity.UserTask;
import org.tokenway.testing.Bpmn;
import org.w3c.dom.Element;

/** The notation, labels and marks. */
class SvgTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          startEvent | <timerEventDefinition/> | start-event | timer
          startEvent | <conditionalEventDefinition/> | start-event | condition
          startEvent | <timerEventDefinition/><signalEventDefinition/> | start-event | multiple
          startEvent parallelMultiple='true' | <timerEventDefinition/><signalEventDefinition/> | start-event | parallel-multiple
          intermediateCatchEvent | <messageEventDefinition/> | catch-event | message
          intermediateCatchEvent | <linkEventDefinition/> | catch-event | link
          intermediateThrowEvent | <signalEventDefinition/> | throw-event | signal
          intermediateThrowEvent | <escalationEventDefinition/> | throw-event | escalation
          intermediateThrowEvent | <compensateEventDefinition/> | throw-event | compensation
          endEvent | <errorEventDefinition/> | end-event | error
          endEvent | <cancelEventDefinition/> | end-event | cancel
          endEvent | <terminateEventDefinition/> | end-event | terminate
          userTask | <standardLoopCharacteristics/> | task | user loop
          manualTask | <multiInstanceLoopCharacteristics/> | task | manual parallel
          scriptTask | <multiInstanceLoopCharacteristics isSequential='true'/> | task | script sequential
          serviceTask isForCompensation='true' | "" | task | service compensation
          businessRuleTask | "" | task | business-rule
          sendTask | "" | task | send
          receiveTask | "" | task | message
          callActivity | "" | call | collapsed
          adHocSubProcess | <task id='in'/> | sub-process | ad-hoc
          transaction | "" | transaction | collapsed
          subProcess triggeredByEvent='true' | "" | event-sub-process | collapsed
          exclusiveGateway | "" | gateway | exclusive
          parallelGateway | "" | gateway | parallel
          inclusiveGateway | "" | gateway | inclusive
          eventBasedGateway | "" | gateway | event-based
          complexGateway | "" | gateway | complex
          """)
  void eachElementHasItsOutlineAndIcons(String tag, String content, String kind, String icons) {
    String xml = "<%s id='n'>%s</%s>".formatted(tag, content, tag.replaceAll(" .*", ""));

    Element node = drawn(diagram(process("p", xml)).toSvg(Marks.NONE)).get("n");

    assertThat(node.getAttribute("data-kind")).isEqualTo(kind);
    assertThat(values(node, "data-icon")).containsExactlyInAnyOrder(icons.split(" "));
  }

  @Test
  void flowsAndBoundaryEventsShowHowTheyBehave() {
    var drawn =
        drawn(
            diagram(
                    process(
                        "p",
                        "<task id='a' default='a_b'/><exclusiveGateway id='b'/><task id='c'/>",
                        "<boundaryEvent id='soft' attachedToRef='a' cancelActivity='false'/>",
                        "<boundaryEvent id='hard' attachedToRef='a'/>",
                        Bpmn.flows("a b"),
                        flowIf("a", "c", "${x}"),
                        flowIf("b", "c", "${x}")))
                .toSvg(Marks.NONE));

    assertThat(Stream.of("a_b", "a_c", "b_c").map(drawn::get))
        .extracting(
            flow -> flow.getAttribute("data-kind"), flow -> descendants(flow, "path").size())
        .containsExactly(tuple("default-flow", 3), tuple("conditional-flow", 3), tuple("flow", 2));
    assertThat(values(drawn.get("hard"), "stroke-dasharray")).containsExactly("none", "none");
    assertThat(values(drawn.get("soft"), "stroke-dasharray")).hasSize(2).doesNotContain("none");
  }

  @Test
  void hostileNamesStayText() {
    String name = "</text><script>alert(1)</script>\"' onload='x' &amp; ]]> 😀";
    BpmnModel model =
        BpmnModel.of(
            ProcessModel.of(
                name, UserTask.of(name, name + (char) 0 + (char) 0xD800, Assignment.NONE)));

    String svg =
        Diagram.of(model, name)
            .toSvg(new Marks(Map.of(name, Marks.State.ACTIVE), Map.of(name, name)));

    Element root = parse(svg);
    assertThat(drawn(svg)).containsOnlyKeys(name);
    assertThat(descendants(root, "title"))
        .extracting(Element::getTextContent)
        .containsExactly(name, name);
    assertThat(descendants(root, "*"))
        .extracting(Element::getTagName)
        .isSubsetOf("title", "g", "rect", "circle", "path", "text", "tspan");
    assertThat(
            Stream.of("onload", "style", "href", "id")
                .flatMap(attribute -> values(root, attribute).stream()))
        .isEmpty();
  }

  @Test
  void chineseWrapsBetweenCharactersButNotBeforePunctuation() {
    assertThat(Text.wrap("填写申请，附上报价。", 48, 12).lines()).containsExactly("填写申", "请，附上", "报价。");
  }

  @Test
  void wordsStayWholeAndLineEndsAreKept() {
    assertThat(Text.wrap(Text.clean("Check  the\tquote\r\nagain"), 60, 12).lines())
        .containsExactly("Check the", "quote", "again");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Approve the request ", "部门经理审批", "W", "😀"})
  void aLabelOfAnyLengthStaysInsideItsTask(String part) {
    Box box = new Box(0, 0, 100, 80);
    for (int times : List.of(1, 3, 8, 100_000)) {
      String label = part.repeat(times);
      Shape task = Shape.of("a", Shape.Kind.TASK, label).with(Symbol.USER).at(box);

      Element node =
          drawn(Diagram.of(new Picture("", List.of(task), List.of())).toSvg(Marks.NONE)).get("a");

      double size = Double.parseDouble(values(node, "font-size").get(0));
      assertThat(new Text(lines(node), size).width()).isLessThan(box.width());
      assertThat(descendants(node, "tspan"))
          .extracting(line -> Double.parseDouble(line.getAttribute("y")))
          .allMatch(baseline -> size < baseline && baseline < box.height());
      String shown = String.join("", lines(node)).replace(" ", "");
      if (times <= 3) {
        assertThat(shown).isEqualTo(label.replace(" ", ""));
      } else if (times > 8) {
        assertThat(shown).endsWith("…");
      }
    }
  }

  @Test
  void marksDifferInMoreThanColour() {
    Diagram diagram = diagram(process("p", userTasks("a b"), between("a b")));
    var states =
        Map.of(
            "start",
            Marks.State.FINISHED,
            "start_a",
            Marks.State.FINISHED,
            "a",
            Marks.State.ACTIVE,
            "b",
            Marks.State.FAILED);

    String svg = diagram.toSvg(new Marks(states, Map.of("a", "12 waiting")));

    var drawn = drawn(svg);
    assertThat(Stream.of("start", "a", "b", "end").map(id -> values(drawn.get(id), "data-icon")))
        .containsExactly(
            List.of("finished"), List.of("user", "active"), List.of("user", "failed"), List.of());
    assertThat(values(drawn.get("start_a"), "stroke-width")).containsExactly("3");
    assertThat(values(drawn.get("a_b"), "stroke-width")).isEmpty();
    assertThat(values(parse(svg), "data-note-for")).containsExactly("a");
    assertThat(lines(parse(svg))).contains("12 waiting");
  }

  @Test
  void anUnknownProcessIsNamed() {
    assertThatThrownBy(() -> Diagram.of(BpmnModel.of(), "leave"))
        .isInstanceOf(ObjectNotFoundException.class)
        .hasMessageContaining("'leave'");
  }

  @Test
  void theNoteOfABoundaryEventLeavesItsActivityClear() {
    Diagram diagram =
        Drawings.diagram(
            Bpmn.process(
                "p",
                Bpmn.between("a"),
                Bpmn.userTasks("a"),
                "<boundaryEvent id='late' name='Too late' attachedToRef='a'/>",
                Bpmn.flows("late end")));

    Element note =
        Drawings.descendants(
                Drawings.parse(diagram.toSvg(new Marks(Map.of(), Map.of("late", "12 · 3 d")))),
                "rect")
            .stream()
            .reduce((first, last) -> last)
            .orElseThrow();

    ToDoubleFunction<String> side = name -> Double.parseDouble(note.getAttribute(name));
    var box =
        new Box(
            side.applyAsDouble("x"),
            side.applyAsDouble("y"),
            side.applyAsDouble("width"),
            side.applyAsDouble("height"));
    assertThat(
            List.of(
                Drawings.shape(diagram, "a").box(), Drawings.shape(diagram, "late").labelBounds()))
        .noneMatch(box::overlaps);
  }
}
