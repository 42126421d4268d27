/** Moves running instances between the versions of a process. */
@NullMarked
package org.tokenway.migration;

import org.jspecify.annotations.NullMarked;
