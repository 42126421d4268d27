/** What an application or its container plugs into an engine. */
@NullMarked
package org.tokenway.spi;

import org.jspecify.annotations.NullMarked;
