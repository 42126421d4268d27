package org.tokenway.api;

/**
 * Why a field of a submitted form was refused.
 *
 * @param fieldId the id under which its value was given
 * @param kind what is wrong, for a page to say in its own language
 * @param bound the limit or pattern that was missed, for the kinds that have one; else empty
 * @param message what is wrong, in English and with the field's label
 */
public record FieldProblem(String fieldId, Kind kind, String bound, String message) {
  /** What can be wrong with a field. */
  public enum Kind {
    /** The form has no such field, or it is read-only. */
    NOT_WRITABLE,
    REQUIRED,
    /** The value is not of the field's type, or could be read in two ways. */
    UNREADABLE,
    TOO_SMALL,
    TOO_LARGE,
    TOO_SHORT,
    TOO_LONG,
    NO_MATCH
  }
}
