package org.tokenway.diagram;

import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.diagram.bpmn.BpmnPicture;
import org.tokenway.diagram.layout.Layout;
import org.tokenway.diagram.picture.Marks;
import org.tokenway.diagram.picture.Picture;
import org.tokenway.diagram.svg.Svg;
import org.tokenway.model.BpmnModel;
import org.tokenway.model.ProcessModel;

/** A picture that is laid out, and can be drawn any number of times, by any number of threads. */
public final class Diagram {
  private final Picture picture;

  private Diagram(Picture picture) {
    this.picture = picture;
  }

  /** Uses the picture's own layout if every shape has bounds, and otherwise computes one. */
  public static Diagram of(Picture picture) {
    return new Diagram(Layout.complete(picture));
  }

  /**
   * Shows a process, with the pools that it collaborates with.
   *
   * @throws ObjectNotFoundException if the model has no such process
   */
  public static Diagram of(BpmnModel model, String processId) {
    if (model.rootElement(processId).orElse(null) instanceof ProcessModel process) {
      return of(BpmnPicture.of(model, process));
    }
    throw new ObjectNotFoundException("The model has no process with the id '" + processId + "'");
  }

  /** Returns the picture, with the place of every shape, line and label. */
  public Picture picture() {
    return picture;
  }

  /** Returns an SVG document. It has no XML declaration, so it can also stand in a page. */
  public String toSvg(Marks marks) {
    return Svg.draw(picture, marks);
  }
}
