/** The XML that a model was read from, kept so that nothing is lost or silently ignored. */
@NullMarked
package org.tokenway.model.xml;

import org.jspecify.annotations.NullMarked;
