package org.tokenway.diagram.layout;

import java.util.List;
import org.tokenway.diagram.picture.Connection;
import org.tokenway.diagram.picture.Point;
import org.tokenway.diagram.picture.Shape;

/** A connection between two cells, turned if need be so that it runs from left to right. */
final class Link {
  /** Where a line meets a cell. */
  enum Side {
    TOP,
    RIGHT,
    BOTTOM,
    LEFT
  }

  /** One end of a link: a cell's node, or a shape on that node's border. */
  record End(Cell cell, Shape shape, Side side) {
    boolean isGuest() {
      return cell.hasGuests() && !shape.id().equals(cell.shape().id());
    }

    /** Returns this end on another side. Lines always leave a guest downwards. */
    End on(Side wanted) {
      return new End(cell, shape, isGuest() ? Side.BOTTOM : wanted);
    }

    /** Returns the usual place on the cell's border, relative to the cell. */
    Point port() {
      Point centre = shape.box().centre();
      return switch (side) {
        case TOP -> new Point(centre.x(), 0);
        case RIGHT -> new Point(cell.content.width(), centre.y());
        case BOTTOM ->
            new Point(cell.hasGuests() && !isGuest() ? 14 : centre.x(), cell.content.height());
        case LEFT -> new Point(0, centre.y());
      };
    }

    /** Carries a line that stops at the cell's border on into the shape. */
    Point inside(Point onBorder) {
      Point centre = shape.box().centre().moved(cell.x, cell.y);
      return side == Side.LEFT || side == Side.RIGHT
          ? new Point(centre.x(), onBorder.y())
          : new Point(onBorder.x(), centre.y());
    }
  }

  final Connection connection;
  End from;
  End to;
  List<Point> route = List.of();
  private boolean turned;

  Link(Connection connection, End source, End target) {
    this.connection = connection;
    from = source.on(Side.RIGHT);
    to = target.on(Side.LEFT);
    if (!connection.kind().isFlow() && !source.isGuest()) {
      if (source.shape().kind() == Shape.Kind.ANNOTATION) {
        turn();
      }
      from = from.on(isData(from) ? Side.RIGHT : Side.TOP);
      to = to.on(isData(to) ? Side.LEFT : Side.TOP);
    } else if (isSelfLoop() && !source.isGuest()) {
      to = to.on(Side.TOP);
    }
  }

  private static boolean isData(End end) {
    return switch (end.shape().kind()) {
      case DATA_OBJECT, DATA_STORE, ANNOTATION -> true;
      default -> false;
    };
  }

  boolean isSelfLoop() {
    return from.cell().equals(to.cell());
  }

  /** Makes this the way back of a loop, which passes over or under the nodes between its ends. */
  void leadBack() {
    Side side = from.isGuest() ? Side.BOTTOM : Side.TOP;
    turn();
    from = from.on(side);
    to = to.on(side);
  }

  private void turn() {
    End first = from;
    from = to;
    to = first;
    turned = !turned;
  }

  Connection routed() {
    return connection.through(turned ? Routes.reversed(route) : route);
  }
}
