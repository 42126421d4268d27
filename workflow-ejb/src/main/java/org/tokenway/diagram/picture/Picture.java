package org.tokenway.diagram.picture;

import java.util.ArrayList;
import java.util.List;

/**
 * The content of a diagram.
 *
 * @param shapes the outermost shapes
 * @param connections those of every depth
 */
public record Picture(String title, List<Shape> shapes, List<Connection> connections) {
  public Picture {
    title = Text.clean(title);
    shapes = List.copyOf(shapes);
    connections = List.copyOf(connections);
  }

  /** Returns the shapes that can be seen, at every depth, each before its children. */
  public List<Shape> visibleShapes() {
    List<Shape> all = new ArrayList<>();
    collect(shapes, all);
    return all;
  }

  /** Says whether every shape that can be seen has its bounds. */
  public boolean isPlaced() {
    return visibleShapes().stream().allMatch(shape -> shape.bounds() != null);
  }

  private static void collect(List<Shape> shapes, List<Shape> all) {
    for (Shape shape : shapes) {
      all.add(shape);
      collect(shape.visibleChildren(), all);
    }
  }
}
