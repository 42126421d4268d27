/** Makes the picture of a Fire Workflow net. */
@NullMarked
package org.tokenway.diagram.net;

import org.jspecify.annotations.NullMarked;
