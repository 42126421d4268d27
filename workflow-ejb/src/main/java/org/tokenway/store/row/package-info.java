/**
 * The rows, one class for each table that is written often, and the formats of their packed
 * columns.
 */
@NullMarked
package org.tokenway.store.row;

import org.jspecify.annotations.NullMarked;
