/** The converters of the standard elements and the vendors' extensions. */
@NullMarked
package org.tokenway.converter.element;

import org.jspecify.annotations.NullMarked;
