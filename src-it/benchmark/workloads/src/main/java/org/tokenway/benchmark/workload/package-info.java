/** The workloads, written once for all engines. Each checks its results. */
@NullMarked
package org.tokenway.benchmark.workload;

import org.jspecify.annotations.NullMarked;
