package org.tokenway.diagram.picture;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A node, or something that holds or explains nodes.
 *
 * @param label empty if there is none
 * @param host the id of the sibling on whose border this shape sits
 * @param bounds in the coordinates of the whole picture, or null to have it laid out
 * @param labelBounds the place of a label that stands outside, or null to have one found
 */
public record Shape(
    String id,
    Kind kind,
    String label,
    Symbol symbol,
    Set<Marker> markers,
    @Nullable String host,
    @Nullable Box bounds,
    @Nullable Box labelBounds,
    List<Shape> children) {

  /** The width of the strip that holds the name of a pool or lane. */
  public static final double HEADER = 30;

  /** The outline of a shape, and its usual size. */
  public enum Kind {
    START_EVENT(36, 36),
    CATCH_EVENT(36, 36),
    THROW_EVENT(36, 36),
    END_EVENT(36, 36),
    GATEWAY(50, 50),
    TASK(110, 80),
    CALL(110, 80),
    SUB_PROCESS(110, 80),
    EVENT_SUB_PROCESS(110, 80),
    TRANSACTION(110, 80),
    DATA_OBJECT(36, 50),
    DATA_STORE(50, 50),
    ANNOTATION(140, 30),
    GROUP(300, 200),
    POOL(400, 70),
    LANE(370, 70);

    private final double width;
    private final double height;

    Kind(double width, double height) {
      this.width = width;
      this.height = height;
    }

    /** Returns a box of the usual size, with its top left corner at this place. */
    public Box at(double x, double y) {
      return new Box(x, y, width, height);
    }

    public boolean isEvent() {
      return this == START_EVENT || this == CATCH_EVENT || this == THROW_EVENT || this == END_EVENT;
    }

    public boolean isActivity() {
      return switch (this) {
        case TASK, CALL, SUB_PROCESS, EVENT_SUB_PROCESS, TRANSACTION -> true;
        default -> false;
      };
    }

    public boolean isBand() {
      return this == POOL || this == LANE;
    }

    public boolean hasLabelOutside() {
      return isEvent() || this == GATEWAY || this == DATA_OBJECT || this == DATA_STORE;
    }
  }

  public Shape {
    label = Text.clean(label);
    markers = Set.copyOf(markers);
    children = List.copyOf(children);
  }

  public static Shape of(String id, Kind kind, @Nullable String label) {
    return new Shape(
        id,
        kind,
        requireNonNullElse(label, ""),
        Symbol.NONE,
        Set.of(),
        null,
        null,
        null,
        List.of());
  }

  public Shape with(Symbol symbol) {
    return new Shape(id, kind, label, symbol, markers, host, bounds, labelBounds, children);
  }

  /** Returns this shape with a marker, if a condition holds. */
  public Shape with(Marker marker, boolean condition) {
    if (!condition) {
      return this;
    }
    Set<Marker> more = EnumSet.of(marker);
    more.addAll(markers);
    return new Shape(id, kind, label, symbol, more, host, bounds, labelBounds, children);
  }

  public Shape on(String host) {
    return new Shape(id, kind, label, symbol, markers, host, bounds, labelBounds, children);
  }

  public Shape at(@Nullable Box bounds) {
    return new Shape(id, kind, label, symbol, markers, host, bounds, labelBounds, children);
  }

  public Shape labelledAt(@Nullable Box labelBounds) {
    return new Shape(id, kind, label, symbol, markers, host, bounds, labelBounds, children);
  }

  public Shape holding(List<Shape> children) {
    return new Shape(id, kind, label, symbol, markers, host, bounds, labelBounds, children);
  }

  public boolean has(Marker marker) {
    return markers.contains(marker);
  }

  /** Returns the bounds of a shape that has them. */
  public Box box() {
    return requireNonNull(bounds, id);
  }

  public List<Shape> visibleChildren() {
    return has(Marker.COLLAPSED) ? List.of() : children;
  }

  /** Says whether this is a frame, in which other shapes and their connections can be seen. */
  public boolean isFrame() {
    return switch (kind) {
      case POOL, LANE, GROUP -> true;
      case SUB_PROCESS, EVENT_SUB_PROCESS, TRANSACTION -> !has(Marker.COLLAPSED);
      default -> has(Marker.EXPANDED);
    };
  }

  /** Says whether a point is inside the outline. */
  public boolean covers(Point point) {
    Box box = box();
    double across = Math.abs(point.x() - box.centre().x()) / (box.width() / 2);
    double down = Math.abs(point.y() - box.centre().y()) / (box.height() / 2);
    if (kind.isEvent()) {
      return Math.hypot(across, down) < 1;
    }
    return (kind == Kind.GATEWAY ? across + down : Math.max(across, down)) < 1;
  }
}
