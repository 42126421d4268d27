/** The JVM in which one engine runs, and stays warm between its turns. */
@NullMarked
package org.tokenway.benchmark.worker;

import org.jspecify.annotations.NullMarked;
