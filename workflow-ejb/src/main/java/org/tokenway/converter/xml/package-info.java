/** Bytes to {@link org.tokenway.model.xml.Markup} and back, with no knowledge of BPMN. */
@NullMarked
package org.tokenway.converter.xml;

import org.jspecify.annotations.NullMarked;
