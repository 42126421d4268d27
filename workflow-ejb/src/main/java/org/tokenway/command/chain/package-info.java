/** The interceptors that every command runs through, and who is calling. */
@NullMarked
package org.tokenway.command.chain;

import org.jspecify.annotations.NullMarked;
