package org.tokenway.converter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.converter.Documents.definitions;
import static org.tokenway.converter.Documents.read;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tokenway.api.InvalidModelException;
import org.tokenway.model.FlowElement;
import org.tokenway.model.ProcessModel;

class EncodingTest {

  @ParameterizedTest
  @CsvSource({
    "UTF-8, UTF-8, false, 请假 für 😀",
    "UTF-8, UTF-8, true, 请假 für 😀",
    "UTF-16, UTF-16LE, true, 请假 für 😀",
    "UTF-16, UTF-16BE, true, 请假 für 😀",
    "GBK, GBK, false, 请假申请",
    "gb2312, GB2312, false, 请假申请",
    "ISO-8859-1, ISO-8859-1, false, Prüfung für Café",
    "windows-1252, windows-1252, false, Prüfung – 5 €"
  })
  void everyEncodingGivesTheSameNames(String declared, String charset, boolean mark, String name) {
    byte[] bytes =
        ((mark ? "\uFEFF" : "") + named(declared, name)).getBytes(Charset.forName(charset));

    assertThat(read(bytes).processes().get(0).name()).isEqualTo(name);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\uFEFF", "\n  "})
  void decodedTextIgnoresItsDeclarationAlsoOnceStored(String start) {
    String text = start + named("GBK", "请假 😀");

    assertThat(read(text).processes().get(0).name()).isEqualTo("请假 😀");
    assertThat(read(text).processes().get(0).line()).isEqualTo(text.lines().count());
    assertThat(read(StringStreamSource.toBytes(text))).isEqualTo(read(text));
  }

  @Test
  void bytesThatContradictTheDeclarationAreRefusedWithTheRemedy() {
    byte[] bytes = named("UTF-8", "请假申请").getBytes(Charset.forName("GBK"));

    assertThatThrownBy(() -> read(bytes))
        .isInstanceOf(InvalidModelException.class)
        .hasMessageContaining("Save the file as UTF-8");
  }

  @Test
  void anUnknownEncodingIsNamed() {
    assertThatThrownBy(() -> read(named("klingon", "x").getBytes(UTF_8)))
        .isInstanceOf(InvalidModelException.class)
        .hasMessageContaining("klingon");
  }

  @Test
  void idsNeedNotBeAscii() {
    var source =
        new StringStreamSource(definitions("<process id='请假'><task id='prüfen'/></process>"));
    new BpmnXMLConverter().validateModel(source);

    ProcessModel process = new BpmnXMLConverter().convertToBpmnModel(source).processes().get(0);

    assertThat(process.id()).isEqualTo("请假");
    assertThat(process.elements()).extracting(FlowElement::id).containsExactly("prüfen");
  }

  private static String named(String encoding, String name) {
    return "<?xml version=\"1.0\" encoding=\"%s\"?>\n".formatted(encoding)
        + definitions("<process id='p' name='%s'/>".formatted(name));
  }
}
