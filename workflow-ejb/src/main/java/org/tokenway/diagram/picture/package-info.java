/** What a diagram shows, whatever the notation of its model: shapes and their connections. */
@NullMarked
package org.tokenway.diagram.picture;

import org.jspecify.annotations.NullMarked;
