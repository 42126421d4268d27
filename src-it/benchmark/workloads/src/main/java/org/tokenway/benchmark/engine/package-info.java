/** What the workloads ask of an engine. Each engine's module implements it. */
@NullMarked
package org.tokenway.benchmark.engine;

import org.jspecify.annotations.NullMarked;
