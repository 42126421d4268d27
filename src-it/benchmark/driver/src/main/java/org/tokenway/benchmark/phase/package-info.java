/** The parts of a run, each of which measures one thing and adds its tables to the report. */
@NullMarked
package org.tokenway.benchmark.phase;

import org.jspecify.annotations.NullMarked;
