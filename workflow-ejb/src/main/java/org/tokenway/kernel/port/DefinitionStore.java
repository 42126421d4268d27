package org.tokenway.kernel.port;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Deployment;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.kernel.Candidates;

/** Keeps deployments, their files, and the definitions in them. */
public interface DefinitionStore {
  /**
   * What is stored of a new definition.
   *
   * @param id made by {@link #idOf}
   * @param key the id of the process in its model
   * @param version counts up for each key
   * @param name the process's name
   * @param description the process's documentation
   * @param resourceName the file that it is in
   * @param executable whether it can be started
   * @param starters who may start it; everybody if empty
   */
  record NewDefinition(
      String id,
      String key,
      int version,
      @Nullable String name,
      @Nullable String description,
      String resourceName,
      boolean executable,
      Candidates starters) {}

  /**
   * A file of a deployment.
   *
   * @param name unique in the deployment
   * @param bytes its content
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
  record Resource(String name, byte[] bytes) {}

  static String idOf(String key, int version, String unique) {
    return key + ':' + version + ':' + unique;
  }

  /** Returns the key that a definition's id contains. */
  static String keyOf(String definitionId) {
    return definitionId.substring(
        0, definitionId.lastIndexOf(':', definitionId.lastIndexOf(':') - 1));
  }

  /** Makes other transactions, on any node, wait before they change definitions. */
  void lock();

  Deployment add(
      String id,
      @Nullable String name,
      long time,
      List<Resource> resources,
      List<NewDefinition> definitions);

  /** Finds a definition that has not been deleted. */
  Optional<ProcessDefinition> find(String definitionId);

  /** Finds the highest version that has not been deleted. */
  Optional<ProcessDefinition> latest(String key);

  Optional<ProcessDefinition> byVersion(String key, int version);

  /** Finds a definition in the same deployment as another. */
  Optional<ProcessDefinition> beside(String key, String otherDefinitionId);

  /** Returns the highest version that a key has ever had, or 0. */
  int highestVersion(String key);

  Optional<Deployment> latestDeployment(String name);

  /** Returns the names of a deployment's files, in order; none if there is no such deployment. */
  List<String> resourceNames(String deploymentId);

  Optional<Resource> resource(String deploymentId, String name);

  /** Returns the file that a definition is in, even if it has been deleted. */
  Resource resourceOf(String definitionId);

  void setSuspended(String definitionId, boolean suspended);

  /** Hides a definition. Its model stays, for an instance that starts at this very moment. */
  void delete(String definitionId);

  void deleteDeployment(String deploymentId);
}
