/** Events and their definitions. */
@NullMarked
package org.tokenway.model.event;

import org.jspecify.annotations.NullMarked;
