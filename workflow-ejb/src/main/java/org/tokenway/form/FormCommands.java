package org.tokenway.form;

import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.FormData;
import org.tokenway.api.FormProperty;
import org.tokenway.api.FormService;
import org.tokenway.api.FormType;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.ProcessInstance;
import org.tokenway.api.RepositoryService;
import org.tokenway.api.StartFormSubmission;
import org.tokenway.api.TaskFormSubmission;
import org.tokenway.behavior.form.Field;
import org.tokenway.behavior.form.Refusal;
import org.tokenway.behavior.form.Rules;
import org.tokenway.behavior.form.Storage;
import org.tokenway.command.FormAccess;
import org.tokenway.command.NewInstance;
import org.tokenway.command.Notes;
import org.tokenway.kernel.CommandExecutor;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.Queries;
import org.tokenway.model.FormField;

/**
 * The form service.
 *
 * @param commands runs its commands
 * @param queries finds instances and their variables
 * @param notes reads files
 * @param repository knows which definitions the caller may see
 */
public record FormCommands(
    CommandExecutor commands, Queries queries, Notes notes, RepositoryService repository)
    implements FormService {
  @Override
  public @Nullable String getStartFormKey(String processDefinitionId) {
    return formKey("getStartFormKey", processDefinitionId, ProcessGraph::key);
  }

  @Override
  public @Nullable String getTaskFormKey(String processDefinitionId, String taskDefinitionKey) {
    Texts.required("The id of a task's element", taskDefinitionKey);
    return formKey(
        "getTaskFormKey", processDefinitionId, graph -> graph.node(taskDefinitionKey).id());
  }

  private @Nullable String formKey(
      String operation, String definitionId, Function<ProcessGraph, String> element) {
    if (!repository.getProcessDefinition(definitionId).isExecutable()) {
      return null;
    }
    return commands.find(
        operation,
        context -> {
          ProcessGraph graph = context.graph(definitionId);
          return graph.formKeys().get(element.apply(graph));
        });
  }

  @Override
  public FormData getStartFormData(String processDefinitionId) {
    return commands.read(
        "getStartFormData",
        context ->
            Sheet.ofStart(context, FormAccess.startable(context, processDefinitionId)).show());
  }

  @Override
  public FormData getTaskFormData(String taskId) {
    return commands.read(
        "getTaskFormData", context -> Sheet.ofTask(FormAccess.task(context, taskId)).show());
  }

  @Override
  public FormData getRequestFormData(String processInstanceId) {
    // This query runs outside any command, and so sees what the caller sees.
    ProcessInstance instance =
        queries.historicInstances().processInstanceId(processInstanceId).singleResult();
    if (instance == null) {
      throw new ObjectNotFoundException(
          "There is no process instance with the id '" + processInstanceId + "'");
    }
    return commands.read(
        "getRequestFormData",
        context ->
            Sheet.ofRequest(
                    context,
                    instance,
                    queries.historicVariables().processInstanceId(processInstanceId).list())
                .show());
  }

  @Override
  public StartFormSubmission fillStartForm(String processDefinitionId, Map<String, ?> values) {
    return new FilledStartForm(
        new NewInstance(commands, queries).processDefinitionId(processDefinitionId),
        new Answers(notes, values));
  }

  @Override
  public TaskFormSubmission fillTaskForm(String taskId, Map<String, ?> values) {
    return new FilledTaskForm(commands, taskId, new Answers(notes, values));
  }

  @Override
  public Map<String, FormProperty> getFieldsByVariable(String processDefinitionId) {
    return repository.getProcessDefinition(processDefinitionId).isExecutable()
        ? commands.read(
            "getFieldsByVariable", context -> Sheet.blankFields(context.graph(processDefinitionId)))
        : Map.of();
  }

  @Override
  public @Nullable Object readValue(FormType type, String text, Locale locale) {
    if (Texts.required("The type", type) == FormType.CHOICE || type == FormType.FILE) {
      throw new InvalidArgumentException(
          "Only a form can read a value of the type " + type.getName());
    }
    var field =
        new Field(
            "",
            "",
            Storage.named(type.getName()).orElseThrow(),
            "",
            null,
            null,
            null,
            FormField.Access.OPTIONAL,
            Map.of(),
            Rules.NONE);
    try {
      return field.read(
          Texts.required("The text", text), Texts.required("The locale", locale), ZoneOffset.UTC);
    } catch (Refusal unreadable) {
      throw new InvalidArgumentException("The value " + unreadable.getMessage(), unreadable);
    }
  }
}
