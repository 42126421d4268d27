package org.tokenway.store.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.userTasks;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.ProcessInstance;
import org.tokenway.testing.EngineTest;

/** What a variable can hold, and what is refused. */
public class VariableStorageTest extends EngineTest {
  public enum Priority {
    LOW,
    HIGH {}
  }

  public record Order(String note, BigDecimal total, Priority priority, List<LocalDate> days) {}

  public static class Draft {
    public String title = "Untitled";
    public Draft next;
  }

  public static class WithoutDefaultConstructor {
    public final String title;

    public WithoutDefaultConstructor(String title) {
      this.title = title;
    }
  }

  public static class WithoutProperties {
    String title = "Untitled";
  }

  @Test
  void everyTypeComesBackAsItWasGiven() {
    var values = new RandomValues(6);
    var given = new HashMap<String, Object>();
    for (int i = 0; i < 400; i++) {
      given.put("v" + i, values.value(2));
    }
    String instance = startWaiting(given);

    assertThat(runtime().getVariables(instance)).isEqualTo(given);
    complete("wait");
    assertThat(history().createHistoricVariableInstanceQuery().processInstanceId(instance).list())
        .hasSameSizeAs(given.keySet())
        .allSatisfy(
            kept -> assertThat(kept.getValue()).isEqualTo(given.get(kept.getVariableName())));
  }

  @Test
  void anyTextComesBackUnchangedAndCanBeSearchedFor() {
    for (String text : List.of("", "a\0b", "\uD83D", "x".repeat(4001), "😀审".repeat(200_000))) {
      String instance = startWaiting(Map.of("名 😀", text));
      start(Map.of("名 😀", text + " "));

      assertThat(runtime().getVariable(instance, "名 😀")).isEqualTo(text);
      assertThat(runtime().createProcessInstanceQuery().variableValueEquals("名 😀", text).list())
          .map(ProcessInstance::getId)
          .containsExactly(instance);
    }
  }

  @Test
  void numbersAreSearchedByValueWhateverTheirType() {
    deploy(between("wait"), userTasks("wait"));
    List<String> ids =
        Stream.of(-10, -9.5, new BigDecimal("-9.25"), 0L, 0.1f, 9, 10.0, "10")
            .map(amount -> start(Map.of("amount", amount)))
            .toList();

    assertThat(
            runtime().createProcessInstanceQuery().variableValueGreaterThan("amount", -9.5f).list())
        .map(ProcessInstance::getId)
        .containsExactlyInAnyOrderElementsOf(ids.subList(2, 7));
    assertThat(
            runtime()
                .createProcessInstanceQuery()
                .variableValueLessThanOrEqual("amount", 0.1)
                .list())
        .map(ProcessInstance::getId)
        .containsExactlyInAnyOrderElementsOf(ids.subList(0, 5));
    assertThat(runtime().createProcessInstanceQuery().variableValueEquals("amount", 10).list())
        .map(ProcessInstance::getId)
        .containsExactly(ids.get(6));
  }

  @Test
  void registeredClassesComeBackAlsoInsideCollections() {
    configuration
        .addVariableClass(Order.class)
        .addVariableClass(Priority.class)
        .addVariableClass(Draft.class);
    var order =
        new Order("\0\uD800😀", new BigDecimal("1.50"), Priority.HIGH, List.of(LocalDate.EPOCH));
    var mixed = List.of(order, Map.of(Priority.HIGH, order), 1L);
    var draft = new Draft();
    draft.title = null;

    String instance = startWaiting(Map.of("mixed", mixed, "draft", draft));

    assertThat(runtime().getVariable(instance, "mixed")).isEqualTo(mixed);
    assertThat(runtime().getVariable(instance, "draft", Draft.class).title).isNull();
  }

  @Test
  void whatCouldNotComeBackIsRefusedByName() {
    configuration
        .addVariableClass(Draft.class)
        .addVariableClass(WithoutDefaultConstructor.class)
        .addVariableClass(WithoutProperties.class);
    var loop = new ArrayList<Object>();
    loop.add(loop);
    var circular = new Draft();
    circular.next = circular;
    deploy(between("wait"), userTasks("wait"));

    assertRefused(URI.create("urn:serializable"), "java.net.URI", "addVariableClass");
    assertRefused(List.of(Priority.HIGH), "$Priority.", "addVariableClass");
    assertRefused(new Draft() {}, "addVariableClass");
    assertRefused(new String[0], "String[]", "Copy it into a List");
    assertRefused(loop, "contains itself");
    assertRefused(circular, "JSON-B cannot");
    assertRefused(new WithoutDefaultConstructor("a"), "JSON-B cannot");
    assertRefused(new WithoutProperties(), "no public fields or getters");
    assertRefused(new BigDecimal("1E+999999999"), "digits");
    assertRefused(BigInteger.ONE.shiftLeft(200_000), "digits");
    assertThat(history().createHistoricProcessInstanceQuery().count()).isZero();
  }

  @Test
  void theSizeLimitIsExactAndNamed() {
    configuration.setMaxVariableBytes(2000).addVariableClass(Draft.class);
    String instance = startWaiting(Map.of("bytes", new byte[2000], "text", "é".repeat(1000)));
    var draft = new Draft();
    draft.title = "x".repeat(100_000);
    var endless = Collections.nCopies(Integer.MAX_VALUE, "x");

    for (Object value : List.of(new byte[2001], "é".repeat(1000) + "x", draft, endless)) {
      assertThatThrownBy(() -> runtime().setVariable(instance, "bytes", value))
          .isInstanceOf(LimitExceededException.class)
          .hasMessageContainingAll("'bytes'", "2000", "maxVariableBytes");
    }
    assertThat(runtime().getVariable(instance, "bytes")).isEqualTo(new byte[2000]);
  }

  private String startWaiting(Map<String, ?> variables) {
    deploy(between("wait"), userTasks("wait"));
    return start(variables);
  }

  private void assertRefused(Object value, String... reasons) {
    assertThatThrownBy(() -> start(Map.of("v", value)))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("Variable 'v'")
        .hasMessageContainingAll(reasons);
  }
}
