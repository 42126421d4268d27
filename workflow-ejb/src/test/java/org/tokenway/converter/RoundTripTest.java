package org.tokenway.converter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.tokenway.converter.Documents.element;
import static org.tokenway.converter.Documents.order;
import static org.tokenway.converter.Documents.outline;
import static org.tokenway.converter.Documents.read;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tokenway.api.InvalidModelException;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.FlowElement;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.RootElement;
import org.tokenway.model.activity.Assignment;
import org.tokenway.model.activity.UserTask;
import org.tokenway.model.event.EndEvent;
import org.tokenway.model.xml.Source;

class RoundTripTest {
  private final BpmnXMLConverter converter = new BpmnXMLConverter();

  @Test
  void nothingOfAFileIsLost() throws Exception {
    assertNothingIsLost("order.bpmn", order().getBytes(UTF_8));
  }

  @Test
  void nothingOfTheInterchangeModelsIsLost() throws Exception {
    String corpus = System.getProperty("tokenway.corpus");
    assumeTrue(corpus != null, "Needs -Dtokenway.corpus=DIR");
    List<Path> files;
    try (Stream<Path> all = Files.list(Path.of(corpus, "miwg"))) {
      files = all.filter(file -> file.toString().endsWith(".bpmn")).toList();
    }

    assertThat(files).hasSize(21);
    for (Path file : files) {
      assertNothingIsLost(file.toString(), Files.readAllBytes(file));
    }
  }

  @Test
  void aChangeTouchesOnlyWhatWasChanged() throws Exception {
    BpmnModel model = read(order());
    UserTask old = element(model, "review", UserTask.class);
    var changed =
        new UserTask(
            old.header(),
            old.node(),
            old.activity(),
            Assignment.toUser("fq"),
            old.dueDate(),
            "7",
            old.category(),
            old.form(),
            old.taskListeners());
    ProcessModel process = model.processes().get(0);
    List<FlowElement> elements = new ArrayList<>(process.elements());
    Collections.replaceAll(elements, old, changed);
    elements.add(EndEvent.of("added"));
    List<RootElement> roots = new ArrayList<>(model.rootElements());
    Collections.replaceAll(roots, process, process.withElements(elements));

    byte[] written = write(new BpmnModel(model.header(), model.targetNamespace(), roots));

    String expected =
        order()
            .replace("\"${buyer}\"", "\"fq\" camunda:priority=\"7\"")
            .replace("</endEvent>", "</endEvent><endEvent id=\"added\"/>");
    assertThat(outline(written)).isEqualTo(outline(expected.getBytes(UTF_8)));
  }

  @Test
  void elementsKeepTheirNamespacesInAnotherDocument() {
    BpmnModel moved = BpmnModel.of(read(order()).rootElements().toArray(RootElement[]::new));

    assertThat(read(write(moved))).isEqualTo(moved);
  }

  @Test
  void randomModelsComeBackEqualAlsoWhenWrittenOverOthers() {
    for (int seed = 0; seed < 150; seed++) {
      BpmnModel built = new RandomModels(seed, seed, Map.of()).model();
      BpmnModel read = read(write(built));
      assertThat(read).as("seed %s", seed).isEqualTo(built);

      Map<String, Source> sources = new HashMap<>();
      read.processes()
          .get(0)
          .allElements()
          .forEach(each -> sources.put(each.id(), each.header().source()));
      BpmnModel edited = new RandomModels(seed, ~seed, sources).model();
      assertThat(read(write(edited))).as("edit of seed %s", seed).isEqualTo(edited);
    }
  }

  @Test
  void aCharacterThatXmlCannotHoldIsRefused() {
    BpmnModel model = BpmnModel.of(ProcessModel.of("p", UserTask.of("t", "a\0b", Assignment.NONE)));

    assertThatThrownBy(() -> converter.convertToXML(model))
        .isInstanceOf(InvalidModelException.class)
        .hasMessageContainingAll("element 't'", "U+0000");
  }

  private void assertNothingIsLost(String name, byte[] original) throws Exception {
    BpmnModel model = read(original);
    byte[] written = write(model);

    assertThat(read(written)).as(name).isEqualTo(model);
    assertThat(outline(written)).as(name).isEqualTo(outline(original));
  }

  private byte[] write(BpmnModel model) {
    byte[] written = converter.convertToXML(model);
    converter.validateModel(new BytesStreamSource(written));
    return written;
  }
}
