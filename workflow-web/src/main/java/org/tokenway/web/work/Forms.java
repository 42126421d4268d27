package org.tokenway.web.work;

import static java.util.stream.Collectors.joining;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Attachment;
import org.tokenway.api.DatabaseException;
import org.tokenway.api.FieldProblem;
import org.tokenway.api.FormData;
import org.tokenway.api.FormFile;
import org.tokenway.api.FormProperty;
import org.tokenway.api.FormType;
import org.tokenway.api.InvalidFormException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.web.frame.Choice;
import org.tokenway.web.frame.Feedback;
import org.tokenway.web.frame.Formats;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.Refusal;
import org.tokenway.web.frame.Texts;
import org.tokenway.web.frame.Visitor;

/** Brings a model's forms to the page, and what is typed into them back to the engine. */
@RequestScoped
class Forms {

  private static final System.Logger LOG = System.getLogger(Forms.class.getName());

  @Inject private Visitor visitor;
  @Inject private Input input;
  @Inject private Formats formats;
  @Inject private Texts texts;
  @Inject private Feedback feedback;

  /** A form whose expression or variable fails must not take with it the page that can mend it. */
  Form of(Supplier<FormData> source, boolean editable) {
    FormData data;
    try {
      data = source.get();
    } catch (ObjectNotFoundException | DatabaseException notTheForms) {
      throw notTheForms;
    } catch (RuntimeException failure) {
      LOG.log(System.Logger.Level.WARNING, "A form cannot be shown", failure);
      String cause = visitor.isAdministrator() ? "\n" + failure.getMessage() : "";
      return new Form(List.of(), Map.of(), null, texts.get("error.form") + cause);
    }
    var fields = new ArrayList<Form.Field>();
    var values = new HashMap<String, String>();
    for (FormProperty property : data.getFormProperties()) {
      Form.Field field = fieldOf(property, editable);
      Object value = property.getTypedValue();
      fields.add(field);
      values.put(
          field.id(),
          input.isPosted(field.name())
              ? input.exact(field.name())
              : value instanceof Number ? formats.value(value) : Objects.toString(value, ""));
    }
    return new Form(fields, values, editable ? OwnForms.find(data.getFormKey()) : null, "");
  }

  private Form.Field fieldOf(FormProperty property, boolean editable) {
    Object value = property.getTypedValue();
    boolean misfit = value == null && property.getValue() != null;
    String shown = misfit ? formats.value(property.getValue()) : show(property, value);
    // An input of one line would join the lines.
    boolean withLines = property.getType() == FormType.TEXT && shown.contains("\n");
    return new Form.Field(
        property.getId(),
        nameOf(property.getId()),
        property.getName(),
        (withLines ? FormType.LONG_TEXT : property.getType()).name(),
        property.isRequired(),
        editable && property.isWritable(),
        choicesOf(property),
        misfit ? texts.get("field.misfit", shown) : hintOf(property),
        shown,
        misfit,
        value instanceof Attachment file ? file : null);
  }

  /** An id may have any characters, and the name of a component may not. */
  private static String nameOf(String id) {
    return "field-"
        + Pattern.compile("[^A-Za-z0-9]")
            .matcher(id)
            .replaceAll(other -> "_" + other.group().codePointAt(0) + "_");
  }

  /** Writes a value of a field for reading. */
  String show(FormProperty field, @Nullable Object value) {
    return value instanceof String text
        ? field.getOptions().getOrDefault(text, text)
        : formats.value(value);
  }

  private List<Choice> choicesOf(FormProperty field) {
    return field.getType() == FormType.BOOLEAN
        ? List.of(new Choice("true", texts.get("yes")), new Choice("false", texts.get("no")))
        : field.getOptions().entrySet().stream()
            .map(option -> new Choice(option.getKey(), option.getValue()))
            .toList();
  }

  private String hintOf(FormProperty field) {
    return field.getConstraints().entrySet().stream()
        .filter(rule -> texts.getAll().containsKey("hint." + rule.getKey()))
        .map(rule -> texts.get("hint." + rule.getKey(), bound(rule.getValue())))
        .collect(joining(" "));
  }

  private String bound(String plain) {
    return plain.matches("-?[0-9]+(\\.[0-9]+)?") ? formats.value(new BigDecimal(plain)) : plain;
  }

  /**
   * Hands the writable fields in. If the engine refuses any, each is marked in the visitor's
   * language.
   */
  <T> T submit(Form form, Function<Map<String, Object>, T> submission) {
    var values = new HashMap<String, Object>();
    for (Form.Field field : form.fields()) {
      if (field.writable() && field.type().equals(FormType.FILE.name())) {
        input.file(field.name()).ifPresent(file -> values.put(field.id(), file));
      } else if (field.writable()) {
        String text = Objects.toString(form.values().get(field.id()), "");
        // A value that the input could not show is not cleared by leaving the input alone.
        if (!(field.misfit() && text.isEmpty())) {
          values.put(field.id(), text);
        }
      }
    }
    try {
      return submission.apply(values);
    } catch (InvalidFormException refused) {
      refused.getProblems().forEach(problem -> mark(form, problem));
      // No browser lets a page fill in a file field.
      values.forEach(
          (id, value) -> {
            if (value instanceof FormFile file) {
              feedback
                  .getProblems()
                  .putIfAbsent(nameOf(id), texts.get("field.chooseAgain", file.name()));
            }
          });
      throw new Refusal(null, "error.fields");
    }
  }

  private void mark(Form form, FieldProblem problem) {
    if (form.fields().stream()
        .anyMatch(field -> field.writable() && field.id().equals(problem.fieldId()))) {
      feedback.getProblems().put(nameOf(problem.fieldId()), explain(form, problem));
    } else {
      feedback.error(texts.get("error.hiddenField"), problem.message());
    }
  }

  private String explain(Form form, FieldProblem problem) {
    if (problem.kind() == FieldProblem.Kind.TOO_LARGE
        && form.field(problem.fieldId()).type().equals(FormType.FILE.name())) {
      return texts.get("field.fileOverLimit", formats.size(Long.parseLong(problem.bound())));
    }
    return problem.kind() == FieldProblem.Kind.UNREADABLE
        ? texts.get(
            "field.UNREADABLE." + form.field(problem.fieldId()).type(), formats.exampleNumber())
        : texts.get("field." + problem.kind(), bound(problem.bound()));
  }
}
