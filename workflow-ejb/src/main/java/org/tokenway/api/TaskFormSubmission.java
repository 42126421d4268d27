package org.tokenway.api;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The form of a task, filled in. Each way of handing it in throws an {@link InvalidFormException}
 * if any field is wrong, and changes nothing then.
 */
public interface TaskFormSubmission {
  /** Has numbers and dates that are given as text read as that locale writes them. */
  TaskFormSubmission locale(Locale locale);

  /** Adds a comment, which the audit trail keeps with the decision. */
  TaskFormSubmission comment(@Nullable String comment);

  /** Completes the task. One that was returned is resubmitted, and a delegated one is resolved. */
  void submit();

  /** Completes a task of a countersign. A vote against needs no required field. */
  void vote(boolean approve);

  /** Keeps the values and leaves the task open. Required fields may still be empty. */
  void save();
}
