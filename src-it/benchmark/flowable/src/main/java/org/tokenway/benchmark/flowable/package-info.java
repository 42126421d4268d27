/** Flowable as a contender. */
@NullMarked
package org.tokenway.benchmark.flowable;

import org.jspecify.annotations.NullMarked;
