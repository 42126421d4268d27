/** Steps that people do: one task, a countersign, and the signers who are added to either. */
@NullMarked
package org.tokenway.behavior.signing;

import org.jspecify.annotations.NullMarked;
