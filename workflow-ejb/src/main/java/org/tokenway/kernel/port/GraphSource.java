package org.tokenway.kernel.port;

import org.tokenway.kernel.ProcessGraph;

/** Gives the compiled form of a stored definition. */
public interface GraphSource {
  ProcessGraph graph(String definitionId, DefinitionStore definitions);
}
