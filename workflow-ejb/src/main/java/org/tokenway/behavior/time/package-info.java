/** Reads dates, durations and cycles, and works out when timers are due. */
@NullMarked
package org.tokenway.behavior.time;

import org.jspecify.annotations.NullMarked;
