package org.tokenway.behavior.bpmn;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.WorkingCalendar;
import org.tokenway.model.BaseElement;
import org.tokenway.model.ProcessModel;
import org.tokenway.model.activity.UserTask;
import org.tokenway.model.event.Event;
import org.tokenway.model.xml.Leftover;
import org.tokenway.model.xml.Markup;
import org.tokenway.model.xml.Spelling;

/**
 * Reads the attributes of Tokenway's own namespace, which a model keeps as it keeps any vendor's.
 */
record OwnSettings(Compilation compilation, BaseElement element) {
  static final String NAMESPACE = "urn:tokenway:bpmn";

  private static final List<String> OF_USER_TASK =
      List.of(
          "signers",
          "signerGroups",
          "rule",
          "veto",
          "sequential",
          "outcomeVariable",
          "excludeRequester",
          "workingTime");

  /** Refuses each setting that the element cannot have. */
  void check() {
    List<String> known =
        element instanceof UserTask
            ? OF_USER_TASK
            : element instanceof ProcessModel
                ? List.of("excludeRequester")
                : element instanceof Event ? List.of("workingTime") : List.of();
    all()
        .map(setting -> setting.name().getLocalPart())
        .filter(name -> !known.contains(name))
        .forEach(
            name ->
                refuse(
                    "unsupported-attribute",
                    "<" + element.elementName() + "> has no setting '" + name + "'.",
                    Spelling.nearest(name, known)
                        .map("Did you mean '%s'?"::formatted)
                        .orElse("Remove it.")));
    all()
        .filter(
            setting -> known.contains(setting.name().getLocalPart()) && setting.text().isBlank())
        .forEach(
            setting ->
                refuse(
                    "missing-value",
                    "The setting " + setting.name().getLocalPart() + " is empty.",
                    "Give it a value, or remove it."));
    if (element instanceof Event event) {
      compilation
          .model
          .definitionsOf(event)
          .forEach(definition -> new OwnSettings(compilation, definition).check());
    }
  }

  Optional<String> text(String name) {
    return all()
        .filter(setting -> setting.name().getLocalPart().equals(name))
        .map(setting -> setting.text().strip())
        .filter(text -> !text.isEmpty())
        .findFirst();
  }

  Optional<Boolean> flag(String name) {
    return text(name)
        .map(
            text -> {
              if (!text.matches("(?i)true|false")) {
                refuse(
                    "invalid-value",
                    "The setting " + name + " cannot be '" + text + "'.",
                    "Write true or false.");
              }
              return Boolean.parseBoolean(text);
            });
  }

  /** Returns the calendar that the element's durations count by, if they count working time. */
  @Nullable WorkingCalendar calendar() {
    return flag("workingTime").orElse(false) ? compilation.compiler.calendar() : null;
  }

  void refuse(String code, String message, String remedy) {
    var unused = compilation.problem(code, element, message + " " + remedy);
  }

  private Stream<Markup> all() {
    return element.header().source().leftovers().stream()
        .map(Leftover::markup)
        .filter(markup -> markup.name().getNamespaceURI().equals(NAMESPACE));
  }
}
