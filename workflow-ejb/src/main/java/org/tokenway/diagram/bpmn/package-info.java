/** Makes a picture of a BPMN process. */
@NullMarked
package org.tokenway.diagram.bpmn;

import org.jspecify.annotations.NullMarked;
