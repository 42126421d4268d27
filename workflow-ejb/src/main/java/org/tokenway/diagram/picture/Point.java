package org.tokenway.diagram.picture;

/** A place in pixels, with y growing downwards. */
public record Point(double x, double y) {
  public Point moved(double dx, double dy) {
    return new Point(x + dx, y + dy);
  }

  public double distanceTo(Point other) {
    return Math.hypot(other.x - x, other.y - y);
  }

  /** Returns the point that lies this share of the way to another. */
  public Point towards(Point other, double share) {
    return moved((other.x - x) * share, (other.y - y) * share);
  }
}
