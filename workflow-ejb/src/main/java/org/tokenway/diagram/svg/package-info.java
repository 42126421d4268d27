/** Draws a complete picture as SVG, in the notation of BPMN. */
@NullMarked
package org.tokenway.diagram.svg;

import org.jspecify.annotations.NullMarked;
