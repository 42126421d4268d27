package org.tokenway.api;

import org.jspecify.annotations.Nullable;

/** Tells which forms a model asks for. */
public interface FormService {
  /** Returns the {@code formKey} of the process's start event, if it has one. */
  @Nullable String getStartFormKey(String processDefinitionId);

  /** Returns the {@code formKey} of a user task, as the model gives it. */
  @Nullable String getTaskFormKey(String processDefinitionId, String taskDefinitionKey);
}
