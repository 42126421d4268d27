package org.tokenway.api;

import org.jspecify.annotations.Nullable;

/** One version of a process. */
public interface ProcessDefinition {
  String getId();

  /** Returns the {@code id} of the process in its model, which all its versions share. */
  String getKey();

  int getVersion();

  @Nullable String getName();

  @Nullable String getDescription();

  String getDeploymentId();

  String getResourceName();

  /** Tells whether instances can be started: false for {@code isExecutable="false"}. */
  boolean isExecutable();

  boolean isSuspended();
}
