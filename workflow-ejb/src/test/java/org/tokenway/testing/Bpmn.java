package org.tokenway.testing;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Writes models briefly. The prefix {@code x} stands for the namespace of the extensions. */
public final class Bpmn {
  private static final Pattern ASSOCIATION = Pattern.compile("<association [^>]*/>");

  private Bpmn() {}

  /** Wraps processes and declarations in a document. */
  public static String document(String... content) {
    return """
        <definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:x="http://activiti.org/bpmn"
            xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" targetNamespace="urn:test">
        %s
        </definitions>
        """
        .formatted(String.join("\n", content));
  }

  /** Wraps elements in a process. Associations move to its end, where the schema wants them. */
  public static String process(String key, String... elements) {
    String content = String.join("\n", elements);
    String associations =
        ASSOCIATION.matcher(content).results().map(MatchResult::group).collect(joining());
    return "<process id='"
        + key
        + "'>\n"
        + ASSOCIATION.matcher(content).replaceAll("")
        + associations
        + "\n</process>";
  }

  /** Connects nodes: {@code flows("a b c", "b d")} gives the flows a_b, b_c and b_d. */
  public static String flows(String... paths) {
    var flows = new StringJoiner("\n");
    for (String path : paths) {
      String[] nodes = path.split(" +", -1);
      for (int next = 1; next < nodes.length; next++) {
        flows.add(
            "<sequenceFlow id='%1$s_%2$s' sourceRef='%1$s' targetRef='%2$s'/>"
                .formatted(nodes[next - 1], nodes[next]));
      }
    }
    return flows.toString();
  }

  /** Gives the flow source_target, with a condition. */
  public static String flowIf(String source, String target, String condition) {
    return "<sequenceFlow id='%1$s_%2$s' sourceRef='%1$s' targetRef='%2$s'><conditionExpression><![CDATA[%3$s]]></conditionExpression></sequenceFlow>"
        .formatted(source, target, condition);
  }

  /** Gives a user task for each of the ids, which spaces separate. */
  public static String userTasks(String ids) {
    return Arrays.stream(ids.split(" +"))
        .map("<userTask id='%s'/>"::formatted)
        .collect(joining("\n"));
  }

  /**
   * Gives the events {@code start} and {@code end}, and a flow from each node of a path to the
   * next.
   */
  public static String between(String path) {
    return "<startEvent id='start'/><endEvent id='end'/>\n" + flows("start " + path + " end");
  }
}
