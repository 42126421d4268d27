package org.tokenway.diagram.layout;

import org.tokenway.diagram.picture.Picture;

/** Completes a picture. */
public final class Layout {
  private Layout() {}

  /**
   * Returns the picture with bounds for every shape and label, and waypoints for every connection
   * whose ends can be seen. If any shape lacks bounds, all are placed anew.
   */
  public static Picture complete(Picture picture) {
    Picture placed = picture.isPlaced() ? picture : Arrangement.of(picture);
    return Labels.place(Routes.complete(placed));
  }
}
