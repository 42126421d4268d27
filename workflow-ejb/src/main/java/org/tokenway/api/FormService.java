package org.tokenway.api;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Shows and takes the forms that a model describes. A submission is checked here, on the server: it
 * may hold only the form's writable fields, and either all of it is taken or none.
 *
 * <p>A field's value is given as text, as a person types it, or as an object of its {@link
 * FormType}'s class. A field that is left out keeps its value or default; empty text or null clears
 * it.
 */
public interface FormService {
  /** The id of the field of a start form whose text also becomes the instance's business key. */
  String BUSINESS_KEY_FIELD = "businessKey";

  /** Returns the {@code formKey} of the process's start event, if it has one. */
  @Nullable String getStartFormKey(String processDefinitionId);

  /** Returns the {@code formKey} of a user task, as the model gives it. */
  @Nullable String getTaskFormKey(String processDefinitionId, String taskDefinitionKey);

  /** Returns the start form with its defaults, to whoever may start the process. */
  FormData getStartFormData(String processDefinitionId);

  /**
   * Returns the form of an open task with its values, to whoever sees the task. A request that has
   * gone back to its requester has the start form, unless the model has a first step for that user.
   */
  FormData getTaskFormData(String taskId);

  /**
   * Returns the start form of a running or ended instance, read-only and with the latest values, to
   * whoever is involved in it.
   */
  FormData getRequestFormData(String processInstanceId);

  /**
   * Returns the writable fields of all of a definition's forms, without values and by the names of
   * their variables, so that a page can label what history shows.
   */
  Map<String, FormProperty> getFieldsByVariable(String processDefinitionId);

  /**
   * Reads text as a field of that type would, which cannot be a choice or a file.
   *
   * @return null for nothing but spaces
   * @throws InvalidArgumentException if it is no such value
   */
  @Nullable Object readValue(FormType type, String text, Locale locale);

  /** Begins to submit a start form, given its values by the ids of their fields. */
  StartFormSubmission fillStartForm(String processDefinitionId, Map<String, ?> values);

  /** Begins to submit the form of a task, given its values by the ids of their fields. */
  TaskFormSubmission fillTaskForm(String taskId, Map<String, ?> values);

  default ProcessInstance submitStartFormData(String processDefinitionId, Map<String, ?> values) {
    return fillStartForm(processDefinitionId, values).submit();
  }

  default ProcessInstance submitStartFormData(
      String processDefinitionId, @Nullable String businessKey, Map<String, ?> values) {
    return fillStartForm(processDefinitionId, values).businessKey(businessKey).submit();
  }

  default void submitTaskFormData(String taskId, Map<String, ?> values) {
    fillTaskForm(taskId, values).submit();
  }

  default void saveFormData(String taskId, Map<String, ?> values) {
    fillTaskForm(taskId, values).save();
  }
}
