package org.tokenway.diagram.layout;

import java.util.ArrayList;
import java.util.List;
import org.tokenway.diagram.picture.Connection;
import org.tokenway.diagram.picture.Marker;
import org.tokenway.diagram.picture.Shape;

/** Shapes and routes that have their places, in a space whose top left corner is the origin. */
record Block(List<Shape> shapes, List<Connection> routes, double width, double height) {
  /** Returns the content moved right and down, in a space that has grown by as much. */
  Block moved(double dx, double dy) {
    return new Block(
        moved(shapes, dx, dy),
        routes.stream()
            .map(
                line ->
                    line.through(line.waypoints().stream().map(at -> at.moved(dx, dy)).toList()))
            .toList(),
        width + dx,
        height + dy);
  }

  private static List<Shape> moved(List<Shape> shapes, double dx, double dy) {
    List<Shape> moved = new ArrayList<>();
    for (Shape shape : shapes) {
      Shape outer = shape.at(shape.box().moved(dx, dy));
      moved.add(
          shape.has(Marker.COLLAPSED) ? outer : outer.holding(moved(shape.children(), dx, dy)));
    }
    return moved;
  }
}
