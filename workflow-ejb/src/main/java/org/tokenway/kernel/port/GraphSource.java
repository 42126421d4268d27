package org.tokenway.kernel.port;

import org.tokenway.kernel.ProcessGraph;

/** Gives the compiled form of a stored definition. */
public interface GraphSource {
  ProcessGraph graph(String definitionId, DefinitionStore definitions);

  /** Returns a source that also knows a graph which no deployment has. */
  default GraphSource with(ProcessGraph own) {
    return (id, definitions) -> id.equals(own.definitionId()) ? own : graph(id, definitions);
  }
}
