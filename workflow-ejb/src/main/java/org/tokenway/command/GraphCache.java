package org.tokenway.command;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.port.DefinitionStore;
import org.tokenway.kernel.port.GraphSource;

/**
 * Keeps the graphs that were used last. A definition's id is never used twice, so none goes stale.
 */
public final class GraphCache implements GraphSource {
  private final ModelReader reader;
  private final int capacity;
  private final Map<String, ProcessGraph> graphs = new LinkedHashMap<>(16, 0.75f, true);

  public GraphCache(ModelReader reader, int capacity) {
    this.reader = reader;
    this.capacity = capacity;
  }

  @Override
  public ProcessGraph graph(String definitionId, DefinitionStore definitions) {
    ProcessGraph graph = cached(definitionId);
    if (graph == null) {
      graph = reader.compile(definitionId, definitions.resourceOf(definitionId));
      put(graph);
    }
    return graph;
  }

  private synchronized @Nullable ProcessGraph cached(String definitionId) {
    return graphs.get(definitionId);
  }

  synchronized void put(ProcessGraph graph) {
    graphs.put(graph.definitionId(), graph);
    if (graphs.size() > capacity) {
      graphs.remove(graphs.keySet().iterator().next());
    }
  }
}
