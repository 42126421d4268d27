package org.tokenway.behavior;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.Execution;

/**
 * A long list in an execution's memory, kept in pieces so that using one element reads only one.
 */
record ChunkedList(Execution owner, String name, int size) {
  private static final int CHUNK = 128;

  void putAll(List<?> elements) {
    int used = Math.min(size, elements.size());
    for (int first = 0; first < used; first += CHUNK) {
      var chunk = new LinkedHashMap<Object, @Nullable Object>();
      IntStream.range(first, Math.min(used, first + CHUNK))
          .forEach(index -> chunk.put(index, elements.get(index)));
      keep(first, chunk);
    }
  }

  void put(int index, @Nullable Object element) {
    var chunk = new LinkedHashMap<Object, @Nullable Object>(chunkOf(index));
    chunk.put(index, element);
    keep(index, chunk);
  }

  @Nullable Object get(int index) {
    return chunkOf(index).get(index);
  }

  /** Returns the elements that were put, in the order of their indexes. */
  List<@Nullable Object> values() {
    var all = new TreeMap<Object, @Nullable Object>();
    for (int first = 0; first < size; first += CHUNK) {
      all.putAll(chunkOf(first));
    }
    return new ArrayList<>(all.values());
  }

  private Map<?, ?> chunkOf(int index) {
    return (Map<?, ?>) owner.recall(name + index / CHUNK, Object.class).orElse(Map.of());
  }

  private void keep(int index, Map<?, ?> chunk) {
    if (size > CHUNK) {
      owner.rememberApart(name + index / CHUNK, chunk);
    } else {
      owner.remember(name + index / CHUNK, chunk);
    }
  }
}
