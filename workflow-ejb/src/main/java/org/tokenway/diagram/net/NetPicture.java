package org.tokenway.diagram.net;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.diagram.picture.Box;
import org.tokenway.diagram.picture.Connection;
import org.tokenway.diagram.picture.Marker;
import org.tokenway.diagram.picture.Picture;
import org.tokenway.diagram.picture.Point;
import org.tokenway.diagram.picture.Shape;
import org.tokenway.diagram.picture.Symbol;
import org.tokenway.model.net.Label;
import org.tokenway.model.net.Net;
import org.tokenway.model.net.NetTask;

/**
 * Makes the picture of a net, with the layout that Fire Workflow's designer keeps in extended
 * attributes.
 */
public final class NetPicture {
  private static final String LAYOUT = "FIRE_FLOW.";
  private static final String NUMBER = "-?\\d{1,6}(?:\\.\\d{1,9})?";
  private static final Pattern BEND =
      Pattern.compile("\\(\\s*(%1$s)\\s*,\\s*(%1$s)\\s*\\)".formatted(NUMBER));

  private NetPicture() {}

  /** Returns a picture with the file's layout if that places every node, or else with none. */
  public static Picture of(Net net) {
    List<Shape> shapes =
        Stream.concat(
                net.synchronizers().stream().map(NetPicture::shapeOf),
                net.activities().stream().map(NetPicture::shapeOf))
            .toList();
    var centres = new HashMap<String, Point>();
    if (shapes.stream().allMatch(shape -> shape.bounds() != null)) {
      shapes.forEach(shape -> centres.put(shape.id(), shape.box().centre()));
    }
    return new Picture(
        net.label().title(),
        shapes,
        net.transitions().stream().map(edge -> lineOf(edge, centres)).toList());
  }

  private static Shape shapeOf(Net.Synchronizer node) {
    Shape.Kind kind =
        switch (node.kind()) {
          case START -> Shape.Kind.START_EVENT;
          case INNER -> Shape.Kind.GATEWAY;
          case END -> Shape.Kind.END_EVENT;
        };
    return Shape.of(node.label().id(), kind, node.label().displayName())
        .at(bounds(node.label(), 20, 20));
  }

  private static Shape shapeOf(Net.Activity activity) {
    Label label = activity.label();
    List<NetTask.Work> work = activity.tasks().stream().map(NetTask::work).toList();
    boolean calls = work.stream().anyMatch(NetTask.Subflow.class::isInstance);
    Symbol symbol =
        work.stream().anyMatch(NetTask.Form.class::isInstance)
            ? Symbol.USER
            : work.stream().anyMatch(NetTask.Tool.class::isInstance) ? Symbol.SERVICE : Symbol.NONE;
    String tasks =
        activity.tasks().stream()
            .map(task -> task.label().displayName())
            .filter(Objects::nonNull)
            .collect(joining(", "));
    return Shape.of(
            label.id(),
            calls ? Shape.Kind.CALL : Shape.Kind.TASK,
            label.displayName() == null && !tasks.isEmpty() ? tasks : label.title())
        .with(symbol)
        .with(Marker.COLLAPSED, calls)
        .at(bounds(label, 100, 60));
  }

  private static @Nullable Box bounds(Label node, double usualWidth, double usualHeight) {
    Optional<Double> x = number(node, "x");
    Optional<Double> y = number(node, "y");
    return x.isEmpty() || y.isEmpty()
        ? null
        : new Box(
            x.get(),
            y.get(),
            number(node, "width").filter(size -> size > 0).orElse(usualWidth),
            number(node, "height").filter(size -> size > 0).orElse(usualHeight));
  }

  private static Optional<Double> number(Label node, String name) {
    return Optional.ofNullable(node.attributes().get(LAYOUT + "bounds." + name))
        .filter(text -> text.matches(NUMBER))
        .map(Double::valueOf);
  }

  private static Connection lineOf(Net.Transition edge, Map<String, Point> centres) {
    String label =
        edge.label().displayName() != null || edge.isDefault()
            ? edge.label().displayName()
            : edge.condition();
    Connection line =
        Connection.of(
            edge.label().id(),
            edge.isDefault() ? Connection.Kind.DEFAULT_FLOW : Connection.Kind.FLOW,
            edge.from(),
            edge.to(),
            label);
    List<Point> bends =
        BEND.matcher(edge.label().attributes().getOrDefault(LAYOUT + "edgePointList", ""))
            .results()
            .map(
                bend ->
                    new Point(Double.parseDouble(bend.group(1)), Double.parseDouble(bend.group(2))))
            .toList();
    // A straight loop would run through the nodes that it leads back over.
    if (centres.isEmpty() || (edge.isLoop() && bends.isEmpty())) {
      return line;
    }
    var waypoints = new ArrayList<>(bends);
    waypoints.add(0, requireNonNull(centres.get(edge.from())));
    waypoints.add(requireNonNull(centres.get(edge.to())));
    return line.through(waypoints);
  }
}
