/** The behaviours of Fire Workflow nets, and the compiler that makes a graph of one. */
@NullMarked
package org.tokenway.behavior.net;

import org.jspecify.annotations.NullMarked;
