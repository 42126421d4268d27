package org.tokenway.api;

import java.io.InputStream;
import java.util.List;
import java.util.zip.ZipInputStream;
import org.tokenway.model.BpmnModel;

/**
 * Collects the files of one deployment. Files named {@code *.bpmn}, {@code *.bpmn2} or {@code
 * *.xml}, in any letter case, are models; others are stored beside them.
 */
public interface DeploymentBuilder {
  DeploymentBuilder name(String name);

  /** Adds text that is already decoded, whatever encoding its XML declaration names. */
  DeploymentBuilder addString(String resourceName, String text);

  DeploymentBuilder addBytes(String resourceName, byte[] bytes);

  /** Reads the stream to its end, and leaves it open. */
  DeploymentBuilder addInputStream(String resourceName, InputStream inputStream);

  DeploymentBuilder addClasspathResource(String resource);

  /** Adds a model that was built in code, as the BPMN file that it is written to. */
  DeploymentBuilder addBpmnModel(String resourceName, BpmnModel model);

  /**
   * Makes {@link #deploy} store nothing, and return the latest deployment of the same name, if that
   * one has the same files.
   */
  DeploymentBuilder enableDuplicateFiltering();

  /**
   * Adds each file of a zip under its path, and leaves the stream open. Together they may be as
   * large as one model.
   */
  DeploymentBuilder addZip(InputStream zip);

  /**
   * Does the same in the stream's own charset, but cannot tell if the zip is cut off between two
   * entries.
   */
  DeploymentBuilder addZipInputStream(ZipInputStream zip);

  /** Takes models that the OMG's schema forbids. All other checks stay on. */
  DeploymentBuilder disableSchemaValidation();

  /** Returns the errors and warnings that {@link #deploy} would find, and stores nothing. */
  List<ModelProblem> check();

  /**
   * Stores the files and makes a new version of each process in them. Warnings are logged, and are
   * on the result.
   *
   * @throws InvalidModelException if a model cannot run as written; nothing is stored then
   */
  Deployment deploy();
}
