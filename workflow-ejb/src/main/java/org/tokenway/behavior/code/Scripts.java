package org.tokenway.behavior.code;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import javax.script.Bindings;
import javax.script.Compilable;
import javax.script.CompiledScript;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;
import javax.script.SimpleBindings;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.BpmnError;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.kernel.Execution;

/**
 * Runs scripts through JSR 223, in the languages that the application has turned on. They are not
 * confined.
 */
public final class Scripts {
  private final Map<String, ScriptEngine> engines = new HashMap<>();

  /** Finds an engine for each language, under all the names that the engine goes by. */
  public Scripts(Set<String> languages) {
    for (String language : languages) {
      ScriptEngine engine = new ScriptEngineManager().getEngineByName(language);
      if (engine == null) {
        throw new ProcessEngineException(
            "The script language '"
                + language
                + "' is turned on, but no JSR 223 engine for it is on the class path");
      }
      engine
          .getFactory()
          .getNames()
          .forEach(name -> engines.put(name.toLowerCase(Locale.ROOT), engine));
    }
  }

  /**
   * Prepares a script.
   *
   * @throws InvalidArgumentException if its language is off, or it is not well-formed
   */
  public Function<Execution, @Nullable Object> compile(String language, String script) {
    ScriptEngine shared = engines.get(language.toLowerCase(Locale.ROOT));
    if (shared == null) {
      throw new InvalidArgumentException(
          "Scripts in '%s' are off, since they can do all that the application can. Write it in EL (scriptFormat=\"el\"), or turn the language on with the setting scriptLanguages"
              .formatted(language));
    }
    boolean threadSafe = shared.getFactory().getParameter("THREADING") != null;
    if (!threadSafe || !(shared instanceof Compilable compiler)) {
      return execution ->
          run(
              execution,
              bindings ->
                  (threadSafe ? shared : shared.getFactory().getScriptEngine())
                      .eval(script, bindings));
    }
    try {
      CompiledScript compiled = compiler.compile(script);
      return execution -> run(execution, compiled::eval);
    } catch (ScriptException malformed) {
      throw new InvalidArgumentException(
          "The script is not well-formed: " + malformed.getMessage(), malformed);
    }
  }

  private interface Script {
    @Nullable Object eval(Bindings bindings) throws ScriptException;
  }

  private static @Nullable Object run(Execution execution, Script script) {
    try {
      Object result = script.eval(new Names(execution));
      return result instanceof CharSequence text ? text.toString() : result;
    } catch (ScriptException failure) {
      for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
        if (cause instanceof BpmnError error) {
          throw error;
        }
      }
      throw new ProcessEngineException(
          "The script of " + execution.place() + " failed: " + failure.getMessage(), failure);
    }
  }

  /** The script's own names, then beans, then variables, each read only when it is used. */
  private static final class Names extends SimpleBindings {
    private final Execution execution;

    Names(Execution execution) {
      this.execution = execution;
      put("execution", execution);
      execution.task().ifPresent(task -> put("task", task));
    }

    @Override
    public boolean containsKey(Object key) {
      return super.containsKey(key)
          || execution.hasVariable((String) key)
          || execution.bean((String) key) != null;
    }

    @Override
    public @Nullable Object get(Object key) {
      Object found = super.containsKey(key) ? super.get(key) : execution.bean((String) key);
      return found != null || super.containsKey(key) ? found : execution.getVariable((String) key);
    }
  }
}
