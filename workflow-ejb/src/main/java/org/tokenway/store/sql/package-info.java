/** Sends SQL, and holds all of it that differs by database. */
@NullMarked
package org.tokenway.store.sql;

import org.jspecify.annotations.NullMarked;
