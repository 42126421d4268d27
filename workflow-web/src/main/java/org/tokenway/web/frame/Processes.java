package org.tokenway.web.frame;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.IdentityService;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.RepositoryService;

/** Gives processes the names that people know them by. */
@Named("tokenwayProcesses")
@RequestScoped
public class Processes {
  private static final int CHOICES = 500;

  @Inject private RepositoryService repository;
  @Inject private IdentityService identity;
  private @Nullable List<Choice> choices;

  /**
   * Whoever has a part in an instance may know its process's name, even if not allowed to start it.
   */
  private final Names names =
      new Names(
          ids ->
              identity
                  .runAsSystem(
                      () ->
                          repository
                              .createProcessDefinitionQuery()
                              .processDefinitionIds(ids)
                              .list())
                  .stream()
                  .collect(Collectors.toMap(ProcessDefinition::getId, Processes::nameOf)));

  public static String nameOf(ProcessDefinition definition) {
    return nameOr(definition.getName(), definition.getKey());
  }

  public static String nameOr(@Nullable String name, String id) {
    return name == null || name.isBlank() ? id : name;
  }

  /** Announces that the page will show a definition, so that one query finds all the names. */
  public String expect(String definitionId) {
    names.expect(definitionId);
    return definitionId;
  }

  public String name(String definitionId) {
    return names.of(definitionId);
  }

  /** Returns the processes that the visitor can know of, by their keys, for a filter. */
  public List<Choice> getChoices() {
    if (choices == null) {
      choices =
          repository
              .createProcessDefinitionQuery()
              .latestVersion()
              .orderByProcessDefinitionName()
              .listPage(0, CHOICES)
              .stream()
              .map(definition -> new Choice(definition.getKey(), nameOf(definition)))
              .toList();
    }
    return choices;
  }
}
