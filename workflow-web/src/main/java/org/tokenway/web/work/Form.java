package org.tokenway.web.work;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Attachment;
import org.tokenway.api.FormType;
import org.tokenway.web.frame.Choice;

/**
 * A model's form, as a page shows it. An application's own Facelet has it as {@code form}.
 *
 * @param fields in the order of the model
 * @param values the text of each field by its id, to which inputs are bound
 * @param facelet the application's own page for the fields, if the form's key names one
 * @param failure why it cannot be shown, and has no fields; empty if it can
 */
public record Form(
    List<Field> fields, Map<String, String> values, @Nullable String facelet, String failure) {
  /**
   * One field.
   *
   * @param id its id in the model
   * @param name its name in the page
   * @param type the name of its {@link FormType}
   * @param hint its constraints, in words
   * @param shown its value, for reading
   * @param misfit whether other means have given it a value that is not of its type
   * @param file its value, if that is a file
   */
  public record Field(
      String id,
      String name,
      String label,
      String type,
      boolean required,
      boolean writable,
      List<Choice> choices,
      String hint,
      String shown,
      boolean misfit,
      @Nullable Attachment file) {}

  public Field field(String id) {
    return fields.stream()
        .filter(field -> field.id().equals(id))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("The form has no field '" + id + "'"));
  }

  public boolean writable() {
    return fields.stream().anyMatch(Field::writable);
  }
}
