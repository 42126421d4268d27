package org.tokenway.converter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.tokenway.converter.Documents.order;
import static org.tokenway.converter.Documents.process;
import static org.tokenway.converter.Documents.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.ModelProblem;

class ValidationTest {
  private final BpmnXMLConverter converter = new BpmnXMLConverter();

  @Test
  void reportsEveryViolationOnceWithLineAndElement() {
    var source =
        new StringStreamSource(
            process(
                """

                <task id='a' colour='red'/>
                <task id='b' startQuantity='many'/>
                <task id='b'/>
                <tusk id='c'/>"""));

    assertThatThrownBy(() -> converter.validateModel(source))
        .isInstanceOfSatisfying(
            InvalidModelException.class,
            refused ->
                assertThat(refused.getProblems())
                    .extracting(ModelProblem::getLine, ModelProblem::getElementId)
                    .containsExactly(tuple(3, "a"), tuple(4, "b"), tuple(5, "b"), tuple(6, "c")))
        .hasMessageContainingAll("colour", "many", "multiple occurrences", "tusk")
        .hasMessageNotContaining("cvc-");
  }

  @Test
  void acceptsWhatActivitiWritesInPlaceOfNames() {
    String content =
        """
        <task id='t'><multiInstanceLoopCharacteristics>
          <loopDataInputRef>${items}</loopDataInputRef>
        </multiInstanceLoopCharacteristics></task>
        <endEvent id='e'><errorEventDefinition errorRef='404'/></endEvent>""";

    assertThatCode(() -> converter.validateModel(new StringStreamSource(process(content))))
        .doesNotThrowAnyException();
  }

  @Test
  void everySourceCanBeReadTwice(@TempDir Path folder) throws IOException {
    byte[] bytes = order().getBytes(UTF_8);
    List<StreamSource> sources =
        List.of(
            new BytesStreamSource(bytes),
            new InputStreamSource(new ByteArrayInputStream(bytes)),
            new UrlStreamSource(Files.write(folder.resolve("a.bpmn"), bytes).toUri().toURL()),
            new ResourceStreamSource("/org/tokenway/converter/order.bpmn"));

    for (StreamSource source : sources) {
      converter.validateModel(source);
      assertThat(converter.convertToBpmnModel(source)).isEqualTo(read(bytes));
    }
  }

  @Test
  void aMissingResourceIsNamed() {
    assertThatThrownBy(() -> converter.validateModel(new ResourceStreamSource("absent.bpmn")))
        .hasMessage("Cannot read absent.bpmn: it is not on the class path");
  }

  @Test
  void takesSchemaFilesFromTheClassLoaderThatIsSetOrElseItsOwn(@TempDir Path folder)
      throws IOException {
    String main = "org/tokenway/converter/schema/BPMN20.xsd";
    String stricter =
        new String(new ResourceStreamSource(main).read(Integer.MAX_VALUE), UTF_8)
            .replace("name=\"exporterVersion\"", "name=\"exporterVersion\" use=\"required\"");
    Files.createDirectories(folder.resolve(main).getParent());
    Files.writeString(folder.resolve(main), stricter);

    try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
      converter.setClassLoader(loader);
      assertThatThrownBy(() -> converter.validateModel(new StringStreamSource(order())))
          .isInstanceOf(InvalidModelException.class)
          .hasMessageContaining("exporterVersion");
    }
  }
}
