package org.tokenway.web.operate;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.FormService;
import org.tokenway.api.FormType;
import org.tokenway.api.HistoricVariableInstance;
import org.tokenway.api.HistoricVariableInstanceQuery;
import org.tokenway.api.HistoryService;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.OperatorService;
import org.tokenway.api.UnreadableVariableException;
import org.tokenway.web.frame.Addresses;
import org.tokenway.web.frame.Choice;
import org.tokenway.web.frame.Feedback;
import org.tokenway.web.frame.Formats;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.Listing;
import org.tokenway.web.frame.Refusal;
import org.tokenway.web.frame.Texts;
import org.tokenway.web.frame.Visitor;

/** Shows and changes the variables of the instance whose page is open. */
@Named("tokenwayVariables")
@RequestScoped
public class VariableEditor {
  private static final List<FormType> TYPES =
      List.of(
          FormType.LONG_TEXT,
          FormType.WHOLE_NUMBER,
          FormType.DECIMAL,
          FormType.BOOLEAN,
          FormType.DATE);

  @Inject private HistoryService history;
  @Inject private OperatorService operator;
  @Inject private FormService forms;
  @Inject private Visitor visitor;
  @Inject private Input input;
  @Inject private Texts texts;
  @Inject private Formats formats;
  @Inject private Addresses addresses;
  @Inject private Feedback feedback;
  private Listing<Row> listing = new Listing<>(List.of(), 1, 0);

  /** One variable. Its type is the name of its class. */
  public record Row(String name, String type, String value) {}

  @PostConstruct
  void load() {
    listing = Listing.of(variables().orderByVariableName(), input, this::row);
    Object chosen = valueOf(input.exact("edit"));
    input.offer("variableName", input.exact("edit"));
    input.offer("variableType", typeOf(chosen).name());
    input.offer("variableValue", textOf(chosen));
  }

  /** Returns nothing for a value that cannot be typed, such as a list. */
  private String textOf(@Nullable Object value) {
    if (value instanceof Number) {
      return formats.value(value);
    }
    return value instanceof String || typeOf(value) != FormType.LONG_TEXT
        ? String.valueOf(value)
        : "";
  }

  private HistoricVariableInstanceQuery variables() {
    return history.createHistoricVariableInstanceQuery().processInstanceId(input.text("id"));
  }

  private Row row(HistoricVariableInstance variable) {
    try {
      Object value = variable.getValue();
      return new Row(
          variable.getVariableName(),
          value == null ? "null" : value.getClass().getSimpleName(),
          formats.value(value));
    } catch (UnreadableVariableException unreadable) {
      return new Row(
          variable.getVariableName(),
          texts.get("variables.unreadable"),
          String.valueOf(unreadable.getMessage()));
    }
  }

  private @Nullable Object valueOf(String name) {
    try {
      HistoricVariableInstance found =
          name.isEmpty() ? null : variables().variableName(name).singleResult();
      return found == null ? null : found.getValue();
    } catch (UnreadableVariableException unreadable) {
      return null;
    }
  }

  private static FormType typeOf(@Nullable Object value) {
    if (value instanceof Long || value instanceof Integer) {
      return FormType.WHOLE_NUMBER;
    } else if (value instanceof Number) {
      return FormType.DECIMAL;
    } else if (value instanceof Boolean) {
      return FormType.BOOLEAN;
    }
    return value instanceof LocalDate ? FormType.DATE : FormType.LONG_TEXT;
  }

  public Listing<Row> getListing() {
    return listing;
  }

  public List<Choice> getTypes() {
    return TYPES.stream().map(type -> new Choice(type.name(), texts.get("type." + type))).toList();
  }

  public void set() {
    change(
        "variables.set",
        name ->
            operator.setVariable(
                input.text("id"),
                name,
                replacementOf(valueOf(name)),
                input.required("variableReason")));
  }

  public void remove() {
    change(
        "variables.removed",
        name -> operator.removeVariable(input.text("id"), name, input.required("variableReason")));
  }

  private void change(String confirmation, Consumer<String> change) {
    feedback.runAndGo(
        confirmation,
        input.text("variableName"),
        addresses.of("instance", input.text("id")),
        () -> change.accept(input.required("variableName")));
  }

  private @Nullable Object replacementOf(@Nullable Object old) {
    FormType type = FormType.valueOf(input.text("variableType"));
    // Saving what was offered would make null of a list, and trim a text.
    if (old != null
        && type == typeOf(old)
        && input.exact("variableValue").lines().toList().equals(textOf(old).lines().toList())) {
      throw new Refusal("variableValue", "variables.untouched");
    }
    try {
      return inClassOf(
          old, forms.readValue(type, input.exact("variableValue"), visitor.getLocale()));
    } catch (InvalidArgumentException unreadable) {
      throw new Refusal("variableValue", "field.UNREADABLE." + type, formats.exampleNumber());
    }
  }

  /** A delegate may cast a number, so it keeps its class where it fits. */
  private static @Nullable Object inClassOf(@Nullable Object old, @Nullable Object value) {
    if (old instanceof Integer && value instanceof Long whole && whole == whole.intValue()) {
      return whole.intValue();
    } else if (old instanceof Float && value instanceof BigDecimal decimal) {
      return decimal.floatValue();
    }
    return old instanceof Double && value instanceof BigDecimal decimal
        ? (Object) decimal.doubleValue()
        : value;
  }
}
