package org.tokenway.diagram.picture;

/** Something more that a shape shows. Those with an icon stand at its foot, in this order. */
public enum Marker {
  LOOP,
  /** Instances side by side; on a data object, a collection. */
  PARALLEL,
  SEQUENTIAL,
  COMPENSATION,
  /** The shape has content that is not shown. */
  COLLAPSED,
  AD_HOC,
  /** A call that is drawn around the shapes of what it calls. */
  EXPANDED,
  /** An event with a dashed outline. */
  NON_INTERRUPTING,
  /** A pool or lane whose name is at the top. */
  VERTICAL
}
