/** Runs engines in a Jakarta EE server: their life cycle, injection, and ties to the container. */
@NullMarked
package org.tokenway.ejb;

import org.jspecify.annotations.NullMarked;
