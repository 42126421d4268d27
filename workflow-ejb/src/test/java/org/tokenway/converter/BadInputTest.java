package org.tokenway.converter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.converter.Documents.order;
import static org.tokenway.converter.Documents.process;
import static org.tokenway.converter.Documents.read;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.check.ModelChecker;
import org.tokenway.model.BpmnModel;

class BadInputTest {
  private final BpmnXMLConverter converter = new BpmnXMLConverter();

  @Test
  void malformedXmlIsReportedWithFileAndLine() {
    assertThatThrownBy(() -> read(process("\n\n<task id='t'>")))
        .isInstanceOf(InvalidModelException.class)
        .hasMessageStartingWith("test.bpmn, line 4: The file cannot be read as XML.")
        .hasMessageContaining("</task>");
  }

  @Test
  void otherXmlIsNotBpmn() {
    assertThatThrownBy(() -> read("<definitions xmlns='urn:other'/>"))
        .isInstanceOf(InvalidModelException.class)
        .hasMessageContainingAll("urn:other", "[not-bpmn]");
  }

  @Test
  void spaceBeforeTheDeclarationIsExplained() {
    assertThatThrownBy(() -> read(("\n" + order()).getBytes(UTF_8)))
        .hasMessageContaining("very first thing in the file");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "GBK"})
  void bytesThatAreNotInTheEncodingAreRefusedWithTheirLineAndNothingIsPrinted(String encoding) {
    byte[] bytes =
        ("<?xml version='1.0' encoding='"
                + encoding
                + "'?>\n"
                + process("<task id='t' name='\u00ff'/>"))
            .getBytes(StandardCharsets.ISO_8859_1);
    PrintStream usual = System.err;
    var printed = new ByteArrayOutputStream();
    System.setErr(new PrintStream(printed));
    try {
      assertThatThrownBy(() -> read(bytes))
          .hasMessageContainingAll("line 3", "not " + encoding, "name its encoding");
    } finally {
      System.setErr(usual);
    }
    assertThat(printed.size()).isZero();
  }

  @Test
  void everyTruncationIsRefused() {
    String whole = order().strip();
    for (int length = 0; length < whole.length(); length += 7) {
      String part = whole.substring(0, length);
      assertThatThrownBy(() -> read(part), "cut at %s", length)
          .isInstanceOf(InvalidModelException.class);
    }
  }

  @Test
  void aMutatedFileIsRefusedOrSurvivesEveryStep() {
    Random random = new Random(20300101);
    int survivors = 0;
    for (int round = 0; round < 1000; round++) {
      byte[] bytes = order().getBytes(UTF_8);
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(128);
      BpmnModel model;
      try {
        model = read(bytes);
      } catch (InvalidModelException refused) {
        assertThat(refused.getProblems()).singleElement().matches(problem -> problem.getLine() > 0);
        continue;
      }
      survivors++;
      assertThat(ModelChecker.check(model, "test.bpmn")).allMatch(problem -> problem.getLine() > 0);
      assertThat(read(converter.convertToXML(model))).as("round %s", round).isEqualTo(model);
    }
    assertThat(survivors).isBetween(100, 900);
  }

  @Test
  void theSizeLimitIsExact() {
    byte[] bytes = order().getBytes(UTF_8);
    StreamSource source = new BytesStreamSource(bytes);

    assertThat(converter.setMaxModelBytes(bytes.length).convertToBpmnModel(source))
        .isEqualTo(read(bytes));
    assertThatThrownBy(() -> converter.setMaxModelBytes(bytes.length - 1).validateModel(source))
        .isInstanceOf(LimitExceededException.class)
        .hasMessageContaining("maxModelBytes");
  }

  @Test
  void anEndlessStreamIsReadOnlyToTheLimit() {
    AtomicInteger served = new AtomicInteger();
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            served.incrementAndGet();
            return ' ';
          }

          @Override
          public int read(byte[] bytes, int offset, int length) {
            served.addAndGet(length);
            return length;
          }
        };

    assertThatThrownBy(() -> converter.convertToBpmnModel(new InputStreamSource(endless)))
        .isInstanceOf(LimitExceededException.class);
    assertThat(served).hasValue(20 * 1024 * 1024 + 1);
  }

  @Test
  void nestingPastTheLimitIsRefused() {
    assertThat(converter.convertToBpmnModel(nested(200)).processes().get(0).allElements())
        .hasSize(198);
    assertThatThrownBy(() -> converter.convertToBpmnModel(nested(201)))
        .isInstanceOf(LimitExceededException.class)
        .hasMessageContainingAll("line 2", "maxModelDepth");
  }

  @Test
  void theDeepestSettingStillFitsTheStack() {
    BpmnModel model = converter.setMaxModelDepth(500).convertToBpmnModel(nested(500));
    StreamSource written = new BytesStreamSource(converter.convertToXML(model));
    converter.validateModel(written);

    assertThat(ModelChecker.check(model, "deep.bpmn")).isEmpty();
    assertThat(converter.convertToBpmnModel(written)).isEqualTo(model);
    assertThatThrownBy(() -> converter.setMaxModelDepth(501))
        .isInstanceOf(InvalidArgumentException.class);
  }

  private static StreamSource nested(int depth) {
    String open =
        IntStream.range(2, depth).mapToObj("<subProcess id='s%s'>"::formatted).collect(joining());
    return new StringStreamSource(process(open + "</subProcess>".repeat(depth - 2)));
  }
}
