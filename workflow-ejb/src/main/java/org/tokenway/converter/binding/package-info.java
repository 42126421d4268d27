/** Declares once where each value of a record stands in XML, for both reading and writing. */
@NullMarked
package org.tokenway.converter.binding;

import org.jspecify.annotations.NullMarked;
