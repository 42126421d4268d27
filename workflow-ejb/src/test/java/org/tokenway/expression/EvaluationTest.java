package org.tokenway.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tokenway.api.InvalidModelException;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ProcessEngineException;

class EvaluationTest extends ExpressionFixture {
  private record Example(String expression, Object result) {}

  private static Stream<Example> examples() {
    return Stream.of(
        new Example("${n}", 3),
        new Example("#{n + 1}", 4L),
        new Example(" ${n > 2} ", true),
        new Example("${nothing}", null),
        new Example("${authenticatedUserId}", null),
        new Example("${name} has #{n}${nothing}", "ann has 3"),
        new Example("C:\\in\\\\box ${name} \\${n}", "C:\\in\\\\box ann ${n}"),
        new Example("<${{'}': '\\'{'}['}']}>", "<'{>"),
        new Example("${name.toUpperCase().substring(1)}", "NN"),
        new Example("${name.split('n').length}", 1),
        new Example("${price.multiply(0.1).setScale(1, 'HALF_UP')}", new BigDecimal("0.2")),
        new Example("${day.plusDays(1).dayOfWeek.name()}", "FRIDAY"),
        new Example("${items[1] + sizes.small}", 3L),
        new Example("${items.remove(0)}", 1),
        new Example("${sizes.entrySet().stream().map(e -> e.key).toList()}", List.of("small")),
        new Example("${items.stream().filter(i -> i < n).max().get()}", 2),
        new Example("${order.large and order.total > shop.limit}", true),
        new Example("${order.tags.contains('gift')}", true),
        new Example("${shop.twice('4')}", 8),
        new Example("${shop.describe(n)}, ${shop.describe(0.5)}", "whole 3, fraction 0.5"),
        new Example("${shop.describe('3')}", "text 3"),
        new Example("${shop.isMissing(nothing)}", true),
        new Example("${shop.join()}${shop.join(name, n)}", "ann+3"),
        new Example("${shop.nameOf(shop.customer)}", "Ann"),
        new Example("${shop.whereIs(execution)}", "step"),
        new Example("${greeter.greet()}", "hello"),
        new Example("${execution.processBusinessKey}", "key-1"),
        new Example("${execution.getVariable('absent')}", null),
        new Example("${a = 1; b = 2; a + b}", 3L));
  }

  @Test
  void givesAValueOfItsOwnType() {
    assertThat(examples())
        .allSatisfy(
            example -> assertThat(evaluate(example.expression())).isEqualTo(example.result()));
  }

  @Test
  void anAssignmentSetsTheVariable() {
    assertThat(variableAfter("${n = n * 2}", "n")).isEqualTo(6L);
  }

  @Test
  void aChangeInPlaceIsStored() {
    assertThat(variableAfter("${items.removeIf(i -> i < n)}", "items")).isEqualTo(List.of(3));
  }

  @Test
  void aTaskListenerSeesItsTask() {
    String instance =
        start(
            """
            <userTask id="step" x:assignee="${name}">
              <extensionElements>
                <x:taskListener event="create"
                    expression="${seen = task.assignee += ' at ' += task.execution.currentActivityId}"/>
              </extensionElements>
            </userTask>
            """);

    assertThat(runtime().getVariable(instance, "seen")).isEqualTo("ann at step");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"${shop.raise('late')}", "${items.stream().forEach(i -> shop.raise('late'))}"})
  void aBusinessErrorReachesTheModel(String expression) {
    String instance =
        start(
            """
            <serviceTask id="step" x:expression="%s"/>
            <boundaryEvent id="caught" attachedToRef="step"><errorEventDefinition/></boundaryEvent>
            <sequenceFlow id="toHandle" sourceRef="caught" targetRef="handle"/>
            <userTask id="handle"/>
            """
                .formatted(expression));

    assertThat(runtime().getActiveActivityIds(instance)).containsExactly("handle");
  }

  @Test
  void anEngineExceptionOfABeanPassesThrough() {
    assertThatThrownBy(() -> evaluate("${shop.refuse()}"))
        .isInstanceOf(NotAllowedException.class)
        .hasMessage("Closed today");
  }

  @Test
  void anyOtherExceptionOfABeanIsTheCause() {
    assertThatThrownBy(() -> evaluate("${shop.fail()}"))
        .isInstanceOf(ProcessEngineException.class)
        .hasMessageContainingAll("${shop.fail()}", "No paper")
        .hasCauseExactlyInstanceOf(IOException.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ${amuont > 1}               | no variable or bean named 'amuont'
          ${order.totl}               | no property 'totl'
          ${items.size}               | a method such as size()
          ${shop.twice(1, 2)}         | (Long, Long) do not fit twice(int)
          ${shop.twice(2.5)}          | 2.5 does not fit
          ${shop.twice(3000000000)}   | 3000000000 does not fit
          ${shop.describe(1) > 1}     | whole 1
          ${sizes.small = 2}          | only a variable can be assigned to
          ${shop = 1}                 | 'shop' is not a variable
          ${(f -> f(f))(f -> f(f))}   | more than 100 deep
          ${name.repeat(2000000000)}  | a text of more than
          ${price.pow(999999999)}     | a number of more than
          ${((f, s) -> f(f, s += s))((f, s) -> f(f, s += s), 'x')}             | a text of more than
          ${(g -> g(g, 60))((f, i) -> i == 0 ? 1 : f(f, i - 1) + f(f, i - 1))} | more than 1000000 times
          """)
  void aMistakeIsNamedWithItsExpression(String expression, String reason) {
    assertFails(expression, reason);
  }

  @ParameterizedTest
  @ValueSource(strings = {"${n +}", "${n", "${'n}", "${n @ 1}", "${}", "${fn:length(name)}"})
  void aMalformedExpressionIsRefusedAtDeployment(String expression) {
    assertThatThrownBy(() -> evaluate(expression))
        .isInstanceOf(InvalidModelException.class)
        .hasMessageContainingAll(expression, "not well-formed");
  }

  @Test
  void absurdNestingIsRefusedAtDeployment() {
    assertThatThrownBy(() -> evaluate("${" + "(".repeat(50_000) + "1" + ")".repeat(50_000) + "}"))
        .isInstanceOf(InvalidModelException.class)
        .hasMessageContaining("nested too deeply");
  }
}
