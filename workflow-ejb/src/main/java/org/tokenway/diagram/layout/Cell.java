package org.tokenway.diagram.layout;

import java.util.ArrayList;
import java.util.List;
import org.tokenway.diagram.picture.Box;
import org.tokenway.diagram.picture.Point;
import org.tokenway.diagram.picture.Shape;
import org.tokenway.diagram.picture.Text;

/** The room that a node takes, with its label and the shapes on its border. */
final class Cell {
  private static final double LABEL_GAP = 6;
  private static final double FIRST_GUEST = 44;

  /** The node and then the shapes on its border, relative to the cell. */
  final Block content;

  double x;
  double y;
  int lane;

  /**
   * Makes room around a node.
   *
   * @param node one shape at the origin, with the routes inside it
   */
  Cell(Block node, List<Shape> guests) {
    Shape shape = node.shapes().get(0);
    if (!guests.isEmpty()) {
      content = withGuests(node, guests);
    } else if (shape.kind().hasLabelOutside() && !shape.label().isEmpty()) {
      // Room above and below keeps the node in the middle, and leaves the label a choice.
      Text label = Text.outside(shape.label());
      double dx = Math.max(0, Math.ceil((label.width() - node.width()) / 2));
      double dy = label.height() + LABEL_GAP;
      Block moved = node.moved(dx, dy);
      content = new Block(moved.shapes(), moved.routes(), moved.width() + dx, moved.height() + dy);
    } else {
      content = node;
    }
  }

  /** Lines up the guests on the bottom border, each with room for a label to its lower right. */
  private static Block withGuests(Block node, List<Shape> guests) {
    List<Shape> placed = new ArrayList<>();
    double next = FIRST_GUEST;
    double width = node.width();
    Shape host = node.shapes().get(0);
    boolean full =
        !host.isFrame() && Text.wrap(host.label(), width - 16, Text.INSIDE).lines().size() > 2;
    double height = node.height() + (full ? 16 : 0);
    double below = 0;
    for (Shape guest : guests) {
      Box usual = guest.kind().at(0, 0);
      Text label = Text.outside(guest.label());
      Box box = Box.around(new Point(next, height), usual.width(), usual.height());
      placed.add(guest.at(box).labelledAt(null));
      width = Math.max(width, box.right() + 12);
      below = Math.max(below, usual.height() / 2 + label.height() + LABEL_GAP);
      next += Math.max(usual.width() + 8, label.width() + 3 * LABEL_GAP);
    }
    // The guests stand to the right, clear of any markers in the middle.
    Box row = placed.get(0).box().union(placed.get(placed.size() - 1).box());
    int markers = host.markers().size();
    if (markers > 0) {
      width = Math.max(width, 2 * (row.width() + 12) + 20 * markers);
    }
    double shift = width - 12 - row.right();
    placed.replaceAll(guest -> guest.at(guest.box().moved(shift, 0)));
    placed.add(0, host.at(new Box(0, 0, width, height)));
    return new Block(placed, node.routes(), Math.max(width, next + shift), height + below);
  }

  Shape shape() {
    return content.shapes().get(0);
  }

  boolean hasGuests() {
    return content.shapes().size() > 1;
  }

  Box box() {
    return new Box(x, y, content.width(), content.height());
  }
}
