/**
 * Runs compiled processes in memory: executions, the agenda of atomic operations, and variables.
 */
@NullMarked
package org.tokenway.kernel;

import org.jspecify.annotations.NullMarked;
