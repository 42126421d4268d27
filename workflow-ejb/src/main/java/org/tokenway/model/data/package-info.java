/** Data objects, and the mappings and associations that move data. */
@NullMarked
package org.tokenway.model.data;

import org.jspecify.annotations.NullMarked;
