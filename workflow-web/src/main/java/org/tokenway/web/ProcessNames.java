package org.tokenway.web;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.IdentityService;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.RepositoryService;

/** Gives processes the names that people know them by. */
@RequestScoped
class ProcessNames {
  @Inject private RepositoryService repository;
  @Inject private IdentityService identity;

  private final Map<String, String> names = new HashMap<>();

  static String of(ProcessDefinition definition) {
    return nameOr(definition.getName(), definition.getKey());
  }

  static String nameOr(@Nullable String name, String id) {
    return name == null || name.isBlank() ? id : name;
  }

  /**
   * Whoever has a part in an instance may know its process's name, even if not allowed to start it.
   */
  String byId(String definitionId) {
    return names.computeIfAbsent(
        definitionId, id -> of(identity.runAsSystem(() -> repository.getProcessDefinition(id))));
  }
}
