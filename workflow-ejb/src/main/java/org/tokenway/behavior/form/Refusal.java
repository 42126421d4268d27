package org.tokenway.behavior.form;

import org.tokenway.api.FieldProblem;
import org.tokenway.api.FieldProblem.Kind;

/** A value does not suit its field. The message is what follows the field's label in a sentence. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Kind kind;
  private final String bound;

  public Refusal(Kind kind, String bound, String predicate) {
    super(predicate, null, false, false);
    this.kind = kind;
    this.bound = bound;
  }

  public static Refusal unreadable(String predicate) {
    return new Refusal(Kind.UNREADABLE, "", predicate);
  }

  public FieldProblem of(Field field) {
    return new FieldProblem(field.id(), kind, bound, "'" + field.label() + "' " + getMessage());
  }
}
