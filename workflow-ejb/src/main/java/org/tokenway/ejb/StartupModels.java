package org.tokenway.ejb;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.net.URL;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tokenway.api.DeploymentBuilder;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.ProcessEngineException;

/**
 * Deploys the models under {@code processes/} in the application's archives: each file on its own,
 * so that only one that changed gets a new version. Those in a subdirectory that bears an engine's
 * name go to that engine, the rest to the default one.
 */
@ApplicationScoped
class StartupModels {
  private static final String DIRECTORY = "processes/";
  private static final Pattern MODEL = Pattern.compile("(?i).*\\.(bpmn|bpmn2|fpdl|xml)");

  @Inject private ApplicationIndex index;
  @Inject private RunningEngines running;

  @Transactional(Transactional.TxType.NOT_SUPPORTED)
  void deploy() {
    Map<String, byte[]> models = new TreeMap<>();
    Map<String, URL> origins = new HashMap<>();
    for (ApplicationIndex.Resource directory : index.resources(DIRECTORY)) {
      ArchiveDirectory.read(directory.url(), MODEL.asMatchPredicate())
          .forEach(
              (path, content) -> {
                byte[] other = models.put(path, content);
                URL otherOrigin = origins.put(path, directory.url());
                if (other != null && !Arrays.equals(other, content)) {
                  throw new ProcessEngineException(
                      "%s and %s hold different models named %s. Rename or remove one."
                          .formatted(otherOrigin, directory.url(), path));
                }
              });
    }
    models.forEach(this::deploy);
  }

  private void deploy(String path, byte[] content) {
    ProcessEngine engine = engineFor(path);
    String name = DIRECTORY + path;
    DeploymentBuilder deployment = engine.getRepositoryService().createDeployment();
    engine
        .getIdentityService()
        .runAsSystem(
            () ->
                deployment.name(name).addBytes(name, content).enableDuplicateFiltering().deploy());
  }

  private ProcessEngine engineFor(String path) {
    return Stream.of(path.split("/", 2)[0], ProcessEngine.DEFAULT_NAME)
        .flatMap(name -> Stream.ofNullable(running.find(name)))
        .findFirst()
        .orElseThrow(
            () ->
                new ProcessEngineException(
                    "No engine takes %s%s, since none is named '%s'. Move it to a subdirectory named as one of %s."
                        .formatted(
                            DIRECTORY, path, ProcessEngine.DEFAULT_NAME, running.all().keySet())));
  }
}
