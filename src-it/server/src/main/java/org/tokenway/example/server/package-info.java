/** Starts Payara with one application, for {@code mvn -Prun} and for the tests. */
@NullMarked
package org.tokenway.example.server;

import org.jspecify.annotations.NullMarked;
