/** The stored forms of values: as bytes, and as terms that SQL can search. */
@NullMarked
package org.tokenway.store.value;

import org.jspecify.annotations.NullMarked;
