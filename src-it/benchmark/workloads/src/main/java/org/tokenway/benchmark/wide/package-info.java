/** The scenarios beyond the common path, each measured at a usual size and at ten times it. */
@NullMarked
package org.tokenway.benchmark.wide;

import org.jspecify.annotations.NullMarked;
