/** Starts the database and the workers, and has the phases measure them. */
@NullMarked
package org.tokenway.benchmark.driver;

import org.jspecify.annotations.NullMarked;
