package org.tokenway.form;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.FormService;
import org.tokenway.api.ProcessInstance;
import org.tokenway.api.StartFormSubmission;
import org.tokenway.command.NewInstance;

/** A start form on its way in. */
record FilledStartForm(NewInstance instance, Answers answers) implements StartFormSubmission {

  @Override
  public StartFormSubmission locale(Locale locale) {
    answers.setLocale(locale);
    return this;
  }

  @Override
  public StartFormSubmission businessKey(@Nullable String businessKey) {
    instance.businessKey(businessKey);
    return this;
  }

  @Override
  public StartFormSubmission idempotencyKey(String key) {
    instance.idempotencyKey(key);
    return this;
  }

  @Override
  public ProcessInstance submit() {
    Answers read = answers.withFilesRead();
    answers.textOf(FormService.BUSINESS_KEY_FIELD).ifPresent(instance::businessKey);
    return instance.start(
        "submitStartFormData", (context, graph) -> read.check(Sheet.ofStart(context, graph), true));
  }
}
