/** Gives a picture the places, routes and label positions that it lacks. */
@NullMarked
package org.tokenway.diagram.layout;

import org.jspecify.annotations.NullMarked;
