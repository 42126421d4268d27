/** Immutable Fire Workflow 1.0 nets, starting at {@link org.tokenway.model.net.Net}. */
@NullMarked
package org.tokenway.model.net;

import org.jspecify.annotations.NullMarked;
