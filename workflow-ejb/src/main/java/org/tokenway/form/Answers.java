package org.tokenway.form;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Attachment;
import org.tokenway.api.FieldProblem;
import org.tokenway.api.FieldProblem.Kind;
import org.tokenway.api.FormFile;
import org.tokenway.api.FormType;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.InvalidFormException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.behavior.form.Field;
import org.tokenway.behavior.form.Refusal;
import org.tokenway.command.Input;
import org.tokenway.command.Input.Upload;
import org.tokenway.command.Notes;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.NoteStore;

/** The values that somebody gives for a form, and the check of them. */
final class Answers {
  private static final int MAX_ID_SHOWN = 100;

  private final Notes notes;
  private final Map<String, @Nullable Object> given;
  private @Nullable Locale locale;

  Answers(Notes notes, Map<String, ?> values) {
    this.notes = notes;
    this.given = new LinkedHashMap<>(Texts.required("The map of values", values));
  }

  void setLocale(Locale locale) {
    this.locale = Texts.required("The locale", locale);
  }

  Optional<String> textOf(String fieldId) {
    return given.get(fieldId) instanceof String text && !text.isBlank()
        ? Optional.of(text.strip())
        : Optional.empty();
  }

  /** To be called before any lock is taken, since an upload may be slow. */
  Answers withFilesRead() {
    given.replaceAll((id, value) -> value instanceof FormFile file ? read(file) : value);
    return this;
  }

  /** Returns an {@link Upload} or, for the check to report with the others, a {@link Refusal}. */
  private Object read(FormFile file) {
    NoteStore.Label label;
    try {
      label = Notes.label(file.name(), file.type(), null);
    } catch (InvalidArgumentException | LimitExceededException bad) {
      return Refusal.unreadable("cannot take that file. " + bad.getMessage());
    }
    try {
      return notes.read(label, file.content());
    } catch (LimitExceededException tooLarge) {
      String limit = Integer.toString(notes.maxAttachmentBytes());
      return new Refusal(
          Kind.TOO_LARGE, limit, "takes at most " + limit + " bytes (setting maxAttachmentBytes)");
    }
  }

  /**
   * Returns what is to be written, or refuses all of it.
   *
   * @param complete whether the form must be in order as a whole, not only in what was given
   */
  Input check(Sheet sheet, boolean complete) {
    var variables = new LinkedHashMap<String, @Nullable Object>();
    var files = new LinkedHashMap<String, Upload>();
    var problems = new ArrayList<FieldProblem>();
    var unknown = new LinkedHashSet<>(given.keySet());
    for (Field field : sheet.fields()) {
      try {
        boolean answered = unknown.remove(field.id());
        Object value = answered ? answer(sheet, field) : kept(sheet, field, complete);
        if (value == null && complete && field.access().required()) {
          throw new Refusal(Kind.REQUIRED, "", "is required");
        } else if (value instanceof Upload file) {
          files.put(field.variable(), file);
        } else if (answered && !(value instanceof Attachment)) {
          variables.put(field.variable(), variableOf(sheet, field, value));
        } else if (value != null
            && sheet.takesDefault(field)
            && !variables.containsKey(field.variable())) {
          variables.put(field.variable(), variableOf(sheet, field, value));
        }
      } catch (Refusal refusal) {
        problems.add(refusal.of(field));
      }
    }
    for (String id : unknown) {
      String shown = Texts.mended(String.valueOf(id), MAX_ID_SHOWN);
      problems.add(
          new FieldProblem(
              String.valueOf(id), Kind.NOT_WRITABLE, "", "The form has no field '" + shown + "'"));
    }
    if (!problems.isEmpty()) {
      throw new InvalidFormException(problems);
    }
    return new Input(variables, files);
  }

  private static @Nullable Object variableOf(Sheet sheet, Field field, @Nullable Object value) {
    if (value == null) {
      return null;
    }
    return sheet.holdsMoreThan(field, value)
        ? sheet.held(field)
        : field.storage().variableOf(value, () -> sheet.held(field));
  }

  private @Nullable Object answer(Sheet sheet, Field field) {
    Object answer = given.get(field.id());
    boolean isFile = answer instanceof Upload || answer instanceof Refusal;
    if (!field.access().writable()) {
      throw new Refusal(Kind.NOT_WRITABLE, "", "is read-only");
    } else if (field.type() == FormType.FILE) {
      return file(sheet, field, answer);
    } else if (isFile) {
      throw Refusal.unreadable("takes no file");
    }
    Object value = field.read(answer, locale, sheet.context().clock().getZone());
    if (value instanceof String text && field.type() != FormType.CHOICE) {
      if (!(answer instanceof CharSequence) || !Texts.mended(text, text.length()).equals(text)) {
        throw Refusal.unreadable("must be text");
      } else if (field.type() == FormType.TEXT
          && text.contains("\n")
          && !String.valueOf(sheet.held(field)).contains("\n")) {
        throw Refusal.unreadable("must be on one line");
      }
    }
    if (value != null) {
      field.rules().check(value);
    }
    return value;
  }

  /** Besides a new file, a field takes only nothing, or the one that it has. */
  private static @Nullable Object file(Sheet sheet, Field field, @Nullable Object answer) {
    if (answer instanceof Refusal refusal) {
      throw refusal;
    } else if (answer instanceof Upload) {
      return answer;
    }
    Object id =
        field.read(
            answer instanceof Attachment named ? named.getId() : answer, null, ZoneOffset.UTC);
    if (id == null) {
      return null;
    } else if (sheet.typed(field, sheet.held(field)) instanceof Attachment own
        && own.getId().equals(id)) {
      return own;
    }
    throw Refusal.unreadable("must be a file");
  }

  /** Leaving a field out must not get a value past the rules that typing it would not. */
  private static @Nullable Object kept(Sheet sheet, Field field, boolean complete) {
    boolean checked = complete && field.access().writable();
    if (!checked && !(complete && sheet.takesDefault(field))) {
      return null;
    }
    Object value = sheet.typed(field, sheet.held(field));
    if (checked && value != null) {
      field.rules().check(value);
    }
    return value;
  }
}
