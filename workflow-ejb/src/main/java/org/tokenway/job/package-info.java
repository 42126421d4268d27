/**
 * Runs jobs. They need no lease: a job is taken by locking its root, and free when that lock is.
 */
@NullMarked
package org.tokenway.job;

import org.jspecify.annotations.NullMarked;
