package org.tokenway.api;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Files that were deployed together. */
public interface Deployment {
  String getId();

  @Nullable String getName();

  Instant getDeploymentTime();
}
