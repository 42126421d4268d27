package org.tokenway.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tokenway.api.Task;

/** Each expression here would be harmless if it ran; the point is that it does not. */
class ConfinementTest extends ExpressionFixture {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ${name.getClass().name}                       | no method 'getClass'
          ${name['get' += 'Class']()}                   | no method 'getClass'
          ${shop.class.name}                            | no property 'class'
          ${order['class']}                             | no property 'class'
          ${execution.getClass()}                       | no method 'getClass'
          ${items.stream().getClass()}                  | no method 'getClass'
          ${items.stream().map(i -> i.class).toList()}  | no property 'class'
          ${(x -> x).getClass()}                        | no method 'getClass'
          ${name.bytes.getClass()}                      | no method 'getClass'
          ${day.month.declaringClass}                   | no property 'declaringClass'
          ${shop.type}                                  | classes and class loaders are out of reach
          ${System.lineSeparator()}                     | static members are out of reach
          ${Integer.MAX_VALUE}                          | static members are out of reach
          ${StringBuilder('a')}                         | constructors
          ${java.lang.Math.abs(1)}                      | no variable or bean named 'java'
          ${n.getInteger('tokenway.unset')}             | no method 'getInteger'
          ${true.getBoolean('tokenway.unset')}          | no method 'getBoolean'
          ${n.toString(255, 16)}                        | do not fit toString()
          ${order.sample()}                             | no method 'sample'
          ${name.notify()}                              | no method 'notify'
          ${shop.notifyAll()}                           | no method 'notifyAll'
          ${shop.internal()}                            | no method 'internal'
          ${items.trimToSize()}                         | no method 'trimToSize'
          ${items.parallelStream().count()}             | no method 'count'
          ${shop.address.normalize()}                   | no method 'normalize'
          ${shop.customer.name}                         | addVariableClass
          ${greeter.id}                                 | no property 'id'
          ${execution.engineServices}                   | no property 'engineServices'
          ${execution.getEngineServices()}              | no method 'getEngineServices'
          ${execution.context()}                        | no method 'context'
          ${shop.engineOf(execution).runtimeService}    | services are out of reach
          ${runtimeService}                             | no variable or bean named 'runtimeService'
          """)
  void whatIsNotListedIsOutOfReach(String expression, String reason) {
    assertFails(expression, reason);
  }

  @Test
  void aListenerCanReadAndChangeItsTask() {
    start(
        """
        <userTask id="step" x:priority="7">
          <extensionElements>
            <x:taskListener event="create" expression="${task.setAssignee('bob')}"/>
            <x:taskListener event="create" expression="${task.addCandidateGroup('sales')}"/>
            <x:taskListener event="create" expression="${task.setPriority(task.priority + 1)}"/>
          </extensionElements>
        </userTask>
        """);

    Task task = tasks().createTaskQuery().taskCandidateOrAssigned("bob").singleResult();
    assertThat(task.getCandidateGroups()).containsExactly("sales");
    assertThat(task.getPriority()).isEqualTo(8);
  }

  @ParameterizedTest
  @ValueSource(strings = {"task.execution.engineServices", "task.getClass()"})
  void aTaskLeadsNoFurtherThanAnExecution(String chain) {
    String task =
        "<userTask id='step'><extensionElements><x:taskListener event='create' expression='${%s}'/></extensionElements></userTask>";
    assertThatThrownBy(() -> start(task.formatted(chain)))
        .hasMessageContaining("that an expression may use");
  }

  @ParameterizedTest
  @ValueSource(strings = {"processBusinessKey", "businessKey", "processInstanceBusinessKey"})
  void theBusinessKeyHasTheNamesThatOtherEnginesGiveIt(String name) {
    assertThat(evaluate("${execution." + name + "}")).isEqualTo("key-1");
  }

  @Test
  void aVariableCannotStandInForABeanOrABuiltInName() {
    variables.put("shop", Map.of("limit", 1_000_000));
    variables.put("execution", Map.of("currentActivityId", "elsewhere"));
    variables.put("authenticatedUserId", "admin");

    assertThat(evaluate("${[shop.limit, execution.currentActivityId, authenticatedUserId]}"))
        .isEqualTo(Arrays.asList(100, "step", null));
    assertThat(evaluate("${execution.getVariable('shop').limit}")).isEqualTo(1_000_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"${shop.fail()}", "#{1 + 1}", "\\${n}", "${"})
  void aValueIsNeverEvaluated(String text) {
    variables.put("name", text);

    assertThat(evaluate("${name}")).isEqualTo(text);
    assertThat(evaluate("Dear ${name}")).isEqualTo("Dear " + text);

    String instance = start("<userTask id='step' name='${name}' x:assignee='${name}'/>");
    Task task = tasks().createTaskQuery().processInstanceId(instance).singleResult();
    assertThat(task.getName()).isEqualTo(text);
    assertThat(task.getAssignee()).isEqualTo(text);
  }
}
