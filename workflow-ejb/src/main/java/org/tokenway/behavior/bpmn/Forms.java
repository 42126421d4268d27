package org.tokenway.behavior.bpmn;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.tokenway.behavior.form.Field;
import org.tokenway.behavior.form.FieldCompiler;
import org.tokenway.model.BaseElement;
import org.tokenway.model.Form;
import org.tokenway.model.FormField;

/** Compiles the form of a user task or start event. */
record Forms(Compilation compilation, BaseElement element) {

  List<Field> fields(Form form) {
    var ids = new HashSet<String>();
    var written = new HashSet<String>();
    var fields = new ArrayList<Field>();
    for (FormField model : form.fields()) {
      Field field =
          new FieldCompiler(model, this::refuse, this::warn)
              .compile(text -> compilation.expression(element, text));
      if (!ids.add(field.id())) {
        refuse("Two fields have the id '" + field.id() + "'.");
      } else if (field.access().writable() && !written.add(field.variable())) {
        refuse("Two fields write the variable '" + field.variable() + "'.");
      }
      fields.add(field);
    }
    return List.copyOf(fields);
  }

  /** Warns of a form that no call would ever show or check. */
  void ignore(Form form) {
    if (!form.fields().isEmpty()) {
      compilation.warn(
          "bad-form",
          element,
          "Its fields are never shown or checked.",
          "Move them to the start event at which people start the process.");
    }
  }

  private void refuse(String message) {
    var unused = compilation.problem("bad-form", element, message);
  }

  private void warn(String message) {
    compilation.warn("bad-form", element, message, "Change the field if that is not meant.");
  }
}
