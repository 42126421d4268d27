/** Calls the application's code: delegates, listeners, expressions and scripts. */
@NullMarked
package org.tokenway.behavior.code;

import org.jspecify.annotations.NullMarked;
