/**
 * Finds what keeps a model from running as written. {@link org.tokenway.check.ModelChecker} is the
 * way in.
 */
@NullMarked
package org.tokenway.check;

import org.jspecify.annotations.NullMarked;
