/** What the kernel and the commands need from storage and from an expression language. */
@NullMarked
package org.tokenway.kernel.port;

import org.jspecify.annotations.NullMarked;
