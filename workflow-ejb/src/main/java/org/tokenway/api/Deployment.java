package org.tokenway.api;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Files that were deployed together. */
public interface Deployment {
  String getId();

  @Nullable String getName();

  Instant getDeploymentTime();

  /**
   * Returns the doubts about the models, as {@link DeploymentBuilder#deploy} found them. They are
   * not stored: a deployment from a query has none.
   */
  default List<ModelProblem> getWarnings() {
    return List.of();
  }
}
