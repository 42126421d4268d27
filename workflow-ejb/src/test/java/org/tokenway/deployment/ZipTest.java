package org.tokenway.deployment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tokenway.api.Deployment;
import org.tokenway.api.DeploymentBuilder;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.testing.Bpmn;
import org.tokenway.testing.EngineTest;

class ZipTest extends EngineTest {
  private static final Charset GBK = Charset.forName("GBK");

  @Test
  void deploysTheFilesUnderTheirPathsAndLeavesOutLitter() {
    Deployment deployment =
        add(
                zip(
                    UTF_8,
                    "flows/",
                    "flows\\a.bpmn",
                    "./b.BPMN",
                    "/notes.txt",
                    "__MACOSX/flows/._a.bpmn",
                    "flows/.DS_Store",
                    "._b.bpmn"),
                UTF_8)
            .deploy();

    assertThat(repository().getDeploymentResourceNames(deployment.getId()))
        .containsExactly("b.BPMN", "flows/a.bpmn", "notes.txt");
    assertThat(repository().createProcessDefinitionQuery().count()).isEqualTo(2);
  }

  @Test
  void namesInAnotherCharsetAreReadOrExplained() {
    byte[] zip = zip(GBK, "请假.bpmn");

    assertThatThrownBy(() -> add(zip, UTF_8))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("charset");
    assertThat(repository().getDeploymentResourceNames(add(zip, GBK).deploy().getId()))
        .containsExactly("请假.bpmn");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../a.bpmn", "flows\\..\\..\\a.bpmn", "C:\\a.bpmn"})
  void aPathOutOfTheZipIsRefused(String path) {
    assertThatThrownBy(() -> add(zip(UTF_8, path), UTF_8)).hasMessageContaining("lies outside");
  }

  @ParameterizedTest
  @ValueSource(strings = {"big.bpmn", "__MACOSX/big", "folder/"})
  void unpackingStopsAtTheLimitWhateverTheEntry(String name) throws IOException {
    configuration.setMaxModelBytes(10_000);
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry(name));
      zip.write(new byte[4 << 20]);
    }
    var stream = new ByteArrayInputStream(bytes.toByteArray());

    assertThatThrownBy(
            () -> repository().createDeployment().addZipInputStream(new ZipInputStream(stream)))
        .isInstanceOf(LimitExceededException.class)
        .hasMessageContaining("maxModelBytes");
    assertThat(stream.available()).isGreaterThan(bytes.size() / 2);
  }

  @Test
  void theLimitsCountAllEntriesTogether() {
    String[] names =
        IntStream.rangeClosed(0, 10_000).mapToObj(i -> i + ".txt").toArray(String[]::new);
    assertThatThrownBy(() -> add(zip(UTF_8, names), UTF_8)).hasMessageContaining("10000 entries");

    closeEngine();
    configuration.setMaxModelBytes(1_000);
    assertThatThrownBy(() -> add(zip(UTF_8, Arrays.copyOf(names, 10)), UTF_8))
        .hasMessageContaining("maxModelBytes");
  }

  @Test
  void whatIsNotAWholeZipIsRefusedAndAddsNothing() {
    byte[] zip = zip(UTF_8, "a.bpmn", "b.bpmn");
    DeploymentBuilder builder = repository().createDeployment();

    assertThatThrownBy(
            () ->
                builder.addZipInputStream(
                    new ZipInputStream(new ByteArrayInputStream(zip, 0, zip.length * 2 / 3))))
        .hasMessageContaining("Cannot read the zip");
    assertThatThrownBy(builder::deploy).hasMessageContaining("no model");
    assertThatThrownBy(() -> add("text".getBytes(UTF_8), UTF_8)).hasMessageContaining("not a zip");
  }

  @Test
  void aPlainStreamIsRefusedWhereverItIsCutOff() {
    byte[] zip = zip(UTF_8, "a.bpmn", "folder/", "b.bpmn");
    DeploymentBuilder builder = repository().createDeployment();
    for (int length = 0; length < zip.length; length++) {
      var part = new ByteArrayInputStream(zip, 0, length);
      assertThatThrownBy(() -> builder.addZip(part), "cut at %s", length)
          .isInstanceOf(ProcessEngineException.class)
          .hasMessageContaining("zip");
    }

    builder.addZip(new ByteArrayInputStream(zip)).deploy();

    assertThat(repository().createProcessDefinitionQuery().count()).isEqualTo(2);
  }

  private DeploymentBuilder add(byte[] zip, Charset names) {
    return repository()
        .createDeployment()
        .addZipInputStream(new ZipInputStream(new ByteArrayInputStream(zip), names));
  }

  private static byte[] zip(Charset charset, String... names) {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes, charset)) {
      for (int i = 0; i < names.length; i++) {
        zip.putNextEntry(new ZipEntry(names[i]));
        zip.write(Bpmn.document(Bpmn.process("p" + i)).getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
