package org.tokenway.converter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.converter.Documents.element;
import static org.tokenway.converter.Documents.process;
import static org.tokenway.converter.Documents.read;

import org.junit.jupiter.api.Test;
import org.tokenway.check.ModelChecker;
import org.tokenway.converter.binding.ElementConverter;
import org.tokenway.converter.binding.Name;
import org.tokenway.converter.binding.Parts;
import org.tokenway.converter.element.NodeParts;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.FlowNode;
import org.tokenway.model.Header;
import org.tokenway.model.NodeSettings;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.activity.PlainTask;

class CustomConverterTest {
  record Robot(Header header, NodeSettings node, String arm, String elementName)
      implements FlowNode {}

  @Test
  void addsAnElementInBothDirectionsAndOnlyToItsOwnConverter() {
    var converter = new BpmnXMLConverter().addConverter(robots(Name.in("urn:acme", "robot")));
    var robot = new Robot(Header.of("r"), NodeSettings.NONE, "left", "robot");
    BpmnModel model = BpmnModel.of(ProcessModel.of("p", robot));

    byte[] written = converter.convertToXML(model);

    assertThat(converter.convertToBpmnModel(new BytesStreamSource(written))).isEqualTo(model);
    assertThat(ModelChecker.check(model, "robot.bpmn")).isEmpty();
    assertThat(read(written).processes().get(0).elements()).isEmpty();
    assertThatThrownBy(() -> new BpmnXMLConverter().convertToXML(model))
        .hasMessageContainingAll("Robot", "addConverter");
  }

  @Test
  void replacesTheConverterOfAStandardElement() {
    var converter = new BpmnXMLConverter().addConverter(robots(Name.bpmn("manualTask")));

    BpmnModel model =
        converter.convertToBpmnModel(
            new StringStreamSource(process("<manualTask id='r' acme:arm='left'/><task id='t'/>")));

    assertThat(element(model, "r", Robot.class).arm()).isEqualTo("left");
    assertThat(element(model, "t", PlainTask.class)).isEqualTo(PlainTask.of("t"));
    assertThat(new String(converter.convertToXML(model), UTF_8))
        .contains("<manualTask id=\"r\" acme:arm=\"left\"/>");
  }

  private static ElementConverter<Robot> robots(Name name) {
    return new ElementConverter<>(
        Robot.class,
        name,
        xml ->
            new Robot(
                xml.get(Parts.HEADER, Robot::header),
                xml.get(NodeParts.NODE, Robot::node),
                xml.optional(Parts.rawAttribute(Name.in("urn:acme", "arm")), Robot::arm),
                xml.elementName()));
  }
}
