package org.tokenway.model.activity;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.model.Header;
import org.tokenway.model.NodeSettings;

/**
 * An activity that runs another process.
 *
 * @param businessKey an expression for the business key of the called instance
 * @param inheritVariables whether every variable goes in, from {@code inheritVariables} or {@code
 *     <in variables="all">}
 * @param returnVariables whether every variable comes back, from {@code <out variables="all">}
 */
public record CallActivity(
    Header header,
    NodeSettings node,
    ActivitySettings activity,
    Target target,
    @Nullable String businessKey,
    boolean inheritBusinessKey,
    boolean inheritVariables,
    boolean returnVariables,
    List<Mapping> in,
    List<Mapping> out)
    implements Activity {

  /** Which version is called. */
  public enum Binding {
    LATEST,
    /** The one deployed with the caller; also written {@code sameDeployment="true"}. */
    DEPLOYMENT,
    VERSION
  }

  /** The process to call. Key and version may be expressions. */
  public record Target(String key, Binding binding, @Nullable String version) {}

  /** Copies the variable {@code source}, or else the value of an expression, to {@code target}. */
  public record Mapping(
      @Nullable String source, @Nullable String sourceExpression, String target) {}

  public CallActivity {
    in = List.copyOf(in);
    out = List.copyOf(out);
  }

  public static CallActivity of(String id, String key, List<Mapping> in, List<Mapping> out) {
    return new CallActivity(
        Header.of(id),
        NodeSettings.NONE,
        ActivitySettings.NONE,
        new Target(key, Binding.LATEST, null),
        null,
        false,
        false,
        false,
        in,
        out);
  }

  @Override
  public String elementName() {
    return "callActivity";
  }
}
