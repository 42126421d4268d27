package org.tokenway.benchmark.workload;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.tokenway.benchmark.engine.Engine;

/** The models of W1 to W7, and the variables that they start with. */
public final class Models {
  private Models() {}

  public static void deploy(Engine engine, String key) {
    String file = key + ".bpmn";
    try (InputStream model = requireNonNull(Models.class.getResourceAsStream(file), file)) {
      engine.deploy(file, new String(model.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns five or more variables, which differ with the number of the instance. */
  public static Map<String, Object> variables(int instance, int count) {
    Map<String, Object> variables = new LinkedHashMap<>();
    variables.put("customer", "customer-" + instance);
    variables.put("amount", 1000 + instance % 500);
    variables.put("approved", true);
    variables.put("note", "order placed through the web shop");
    variables.put("total", 0L);
    for (int field = 5; field < count; field++) {
      long number = (long) instance + field;
      variables.put("field" + field, field % 2 == 0 ? number : "value-" + number);
    }
    return variables;
  }
}
