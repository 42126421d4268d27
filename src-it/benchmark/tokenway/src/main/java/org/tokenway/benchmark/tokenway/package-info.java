/** Tokenway as a contender. */
@NullMarked
package org.tokenway.benchmark.tokenway;

import org.jspecify.annotations.NullMarked;
