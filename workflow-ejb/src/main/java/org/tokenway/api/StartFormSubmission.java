package org.tokenway.api;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A start form that is filled in. */
public interface StartFormSubmission {
  /** Has numbers and dates that are given as text read as that locale writes them. */
  StartFormSubmission locale(Locale locale);

  StartFormSubmission businessKey(@Nullable String businessKey);

  /** See {@link ProcessInstanceBuilder#idempotencyKey}. */
  StartFormSubmission idempotencyKey(String key);

  /**
   * Starts the instance.
   *
   * @throws InvalidFormException if any field is wrong; nothing is changed then
   */
  ProcessInstance submit();
}
