package org.tokenway.expression;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.expression.Shop.Order;
import org.tokenway.testing.Bpmn;
import org.tokenway.testing.EngineTest;

/** Evaluates expressions as users do: in a service task of a deployed model. */
abstract class ExpressionFixture extends EngineTest {
  final Map<String, Object> variables = new HashMap<>();

  @BeforeEach
  void setUpShop() {
    database(); // If there is none, skip the test here: assertThatThrownBy would catch the skip.
    configuration.addVariableClass(Order.class);
    beans.put("shop", new Shop());
    beans.put("greeter", Shop.proxiedGreeter());
    variables.put("n", 3);
    variables.put("name", "ann");
    variables.put("nothing", null);
    variables.put("price", new BigDecimal("1.50"));
    variables.put("day", LocalDate.of(2026, 1, 1));
    variables.put("items", List.of(1, 2, 3));
    variables.put("sizes", Map.of("small", 1));
    variables.put("order", Order.sample());
  }

  Object evaluate(String expression) {
    return variableAfter(expression, "result");
  }

  Object variableAfter(String expression, String variable) {
    String escaped = expression.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
    String instance =
        start(
            """
            <serviceTask id="step" x:expression="%s" x:resultVariable="result"/>
            """
                .formatted(escaped));
    return runtime().getVariable(instance, variable);
  }

  /** Starts a process that runs the element {@code step}, and then waits at {@code wait}. */
  String start(String elements) {
    deploy(Bpmn.between("step wait"), elements, Bpmn.userTasks("wait"));
    return runtime().startProcessInstanceByKey("main", "key-1", variables).getId();
  }

  void assertFails(String expression, String reason) {
    assertThatThrownBy(() -> evaluate(expression))
        .isInstanceOf(ProcessEngineException.class)
        .hasMessageContainingAll("Cannot evaluate " + expression, reason);
  }
}
