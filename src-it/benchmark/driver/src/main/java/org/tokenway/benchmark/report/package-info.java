/** Collects samples, and prints them as Markdown tables. */
@NullMarked
package org.tokenway.benchmark.report;

import org.jspecify.annotations.NullMarked;
