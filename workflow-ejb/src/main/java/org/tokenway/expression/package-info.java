/** Jakarta EL, confined to an allow-list that is checked at every step of an expression. */
@NullMarked
package org.tokenway.expression;

import org.jspecify.annotations.NullMarked;
