package org.tokenway.diagram.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.tokenway.diagram.picture.Box;
import org.tokenway.diagram.picture.Connection;
import org.tokenway.diagram.picture.Shape;

/** What a label or a line should keep clear of. */
final class Obstacles {
  /** Every choice is compared with every obstacle, so past this many the first choice is taken. */
  private static final int MOST = 5000;

  private static final int SOLID = 3;

  private record Obstacle(Box box, int weight, @Nullable Connection owner) {}

  private final List<Obstacle> all = new ArrayList<>();

  /** Starts with the shapes. Of a frame, only the border and the name are in the way. */
  Obstacles(List<Shape> shapes) {
    for (Shape shape : shapes) {
      Box box = shape.box();
      if (shape.isFrame()) {
        double left = shape.kind().isBand() ? Shape.HEADER : 0;
        all.add(new Obstacle(new Box(box.x(), box.y(), left, box.height()), 1, null));
        all.add(new Obstacle(new Box(box.right(), box.y(), 0, box.height()), 1, null));
        all.add(new Obstacle(new Box(box.x(), box.y(), box.width(), 0), 1, null));
        all.add(new Obstacle(new Box(box.x(), box.bottom(), box.width(), 0), 1, null));
      } else if (shape.kind() == Shape.Kind.GATEWAY) {
        add(Box.around(box.centre(), box.width(), box.height() / 3));
        add(Box.around(box.centre(), box.width() / 3, box.height()));
      } else {
        add(box);
      }
    }
  }

  void add(Box solid) {
    all.add(new Obstacle(solid, SOLID, null));
  }

  void add(Connection line) {
    line.segments().forEach(segment -> all.add(new Obstacle(segment, 1, line)));
  }

  /** Returns how much lies in a space, apart from one line. */
  int cost(Box space, @Nullable Connection except) {
    int cost = 0;
    for (Obstacle obstacle : all) {
      if (obstacle.box.overlaps(space) && (except == null || !except.equals(obstacle.owner))) {
        cost += obstacle.weight;
      }
    }
    return cost;
  }

  /** Returns the first of the choices that cost least. */
  <T> T best(List<T> choices, ToIntFunction<T> cost) {
    T best = choices.get(0);
    int least = all.size() > MOST ? 0 : cost.applyAsInt(best);
    for (int index = 1; index < choices.size() && least > 0; index++) {
      int next = cost.applyAsInt(choices.get(index));
      if (next < least) {
        least = next;
        best = choices.get(index);
      }
    }
    return best;
  }
}
