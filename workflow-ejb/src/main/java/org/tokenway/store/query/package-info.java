/** The API's queries. A filter is one line; each query also says what its caller may see. */
@NullMarked
package org.tokenway.store.query;

import org.jspecify.annotations.NullMarked;
