/**
 * Draws models, starting at {@link org.tokenway.diagram.Diagram}. A notation makes a picture of its
 * model; the picture is then laid out and written as SVG.
 */
@NullMarked
package org.tokenway.diagram;

import org.jspecify.annotations.NullMarked;
