/** Operaton as a contender. */
@NullMarked
package org.tokenway.benchmark.operaton;

import org.jspecify.annotations.NullMarked;
