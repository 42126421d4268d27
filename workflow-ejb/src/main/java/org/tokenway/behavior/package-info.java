/** What each kind of node does: one small class for each, which returns decisions to the kernel. */
@NullMarked
package org.tokenway.behavior;

import org.jspecify.annotations.NullMarked;
