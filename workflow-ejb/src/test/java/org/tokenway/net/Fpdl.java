package org.tokenway.net;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes the text of a net. {@code START}, {@code s1}, {@code s2}, {@code END} and {@code END2} are
 * synchronizers. Any other name is an activity, which unless it is described has one FORM task
 * {@code t} for the performer of the same name.
 */
final class Fpdl {
  static final String NAMESPACE = "http://www.fireflow.org/Fireflow_Process_Definition_Language";
  private static final Pattern STOP = Pattern.compile("(?:\\[(.*)] )?(\\w+)");

  private final String key;
  private final Map<String, String> nodes = new LinkedHashMap<>();
  private final List<String> fields = new ArrayList<>();
  private final List<String> transitions = new ArrayList<>();
  private final List<String> loops = new ArrayList<>();
  private String attributes = "";
  private String more = "";

  Fpdl(String key) {
    this.key = key;
  }

  /** Begins the net {@code main}, with paths such as {@code START > [x == 1] a > END}. */
  static Fpdl net(String... paths) {
    return new Fpdl("main").paths(paths);
  }

  Fpdl paths(String... paths) {
    for (String path : paths) {
      String from = null;
      for (String stop : path.split(" > (?![^\\[]*])", -1)) {
        Matcher parts = STOP.matcher(stop);
        assertThat(parts.matches()).as(stop).isTrue();
        String to = parts.group(2);
        nodes.computeIfAbsent(to, Fpdl::usual);
        if (from != null) {
          transitions.add(edge("Transition", from, to, requireNonNullElse(parts.group(1), "")));
        }
        from = to;
      }
    }
    return this;
  }

  Fpdl loop(String from, String to, String condition) {
    loops.add(edge("Loop", from, to, condition));
    return this;
  }

  /** Describes an activity that leaves when all its tasks have finished. */
  Fpdl activity(String name, String... tasks) {
    nodes.put(name, activityOf(name, "ALL", tasks));
    return this;
  }

  Fpdl anyOf(String name, String... tasks) {
    nodes.put(name, activityOf(name, "ANY", tasks));
    return this;
  }

  Fpdl field(String name, String type, String initialValue) {
    fields.add(
        "<DataField Name='%s' DataType='%s'%s/>"
            .formatted(
                name, type, initialValue == null ? "" : " InitialValue='" + initialValue + "'"));
    return this;
  }

  /** Gives the process more attributes and children. */
  Fpdl with(String attributes, String children) {
    this.attributes = attributes;
    this.more = children;
    return this;
  }

  static String form(String name, String performer) {
    return form(name, performer, "", "", "");
  }

  static String form(
      String name, String performer, String handler, String attributes, String children) {
    return "<Task Name='%s' Type='FORM' %s><Performer Name='%s'><AssignmentHandler>%s</AssignmentHandler></Performer>%s</Task>"
        .formatted(name, attributes, performer, handler, children);
  }

  /** Gives a task for all of some users, such as {@code ann,bob}. */
  static String countersign(String users, String... settings) {
    return form("t", users, "listed", "CompletionStrategy='ALL'", settings(settings));
  }

  static String tool(String name, String handler) {
    return tool(name, handler, "");
  }

  static String tool(String name, String handler, String attributes) {
    return "<Task Name='%s' Type='TOOL' %s><Application Name='app'><Handler>%s</Handler></Application></Task>"
        .formatted(name, attributes, handler);
  }

  static String subflow(String key) {
    return "<Task Name='call' Type='SUBFLOW'><SubWorkflowProcess Name='sub'><WorkflowProcessId>%s</WorkflowProcessId></SubWorkflowProcess></Task>"
        .formatted(key);
  }

  static String reference(String id) {
    return "<TaskRef Reference='" + id + "'/>";
  }

  static String listener(String name) {
    return "<EventListeners><EventListener ClassName='" + name + "'/></EventListeners>";
  }

  /** Gives Tokenway's extended attributes, each from text such as {@code rule=any}. */
  static String settings(String... settings) {
    return Stream.of(settings)
        .map(
            setting ->
                setting.replaceFirst(
                    "(.*?)=(.*)", "<ExtendedAttribute Name='TOKENWAY.$1' Value='$2'/>"))
        .collect(joining("", "<ExtendedAttributes>", "</ExtendedAttributes>"));
  }

  private static String usual(String name) {
    if (name.equals("START")) {
      return "<StartNode Name='START_NODE'/>";
    } else if (name.startsWith("END")) {
      return "<EndNode Name='" + name + "'/>";
    }
    return name.matches("s\\d+")
        ? "<Synchronizer Name='" + name + "'/>"
        : activityOf(name, "ALL", form("t", name));
  }

  private static String activityOf(String name, String strategy, String... tasks) {
    return "<Activity Name='%s' CompletionStrategy='%s'>%s%s</Activity>"
        .formatted(
            name,
            strategy,
            plural("Tasks", "Task ", List.of(tasks)),
            plural("TaskRefs", "TaskRef ", List.of(tasks)));
  }

  private String edge(String element, String from, String to, String condition) {
    return "<%1$s Name='%2$s_%3$s' From='%4$s' To='%5$s'><Condition><![CDATA[%6$s]]></Condition></%1$s>"
        .formatted(element, from, to, id(from), id(to), condition);
  }

  private String id(String name) {
    return key + "." + (name.equals("START") ? "START_NODE" : name);
  }

  private static String plural(String wrapper, String element, Collection<String> all) {
    return all.stream()
        .filter(text -> text.startsWith("<" + element))
        .collect(joining("\n", "<" + wrapper + ">", "</" + wrapper + ">"));
  }

  @Override
  public String toString() {
    return String.join(
        "\n",
        "<WorkflowProcess xmlns='%s' Name='%s' %s>".formatted(NAMESPACE, key, attributes),
        plural("DataFields", "", fields),
        nodes.getOrDefault("START", ""),
        plural("Activities", "Activity", nodes.values()),
        plural("Synchronizers", "Synchronizer", nodes.values()),
        plural("EndNodes", "EndNode", nodes.values()),
        plural("Transitions", "", transitions),
        plural("Loops", "", loops),
        more,
        "</WorkflowProcess>");
  }
}
