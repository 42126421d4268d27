/** Keeps the kernel's state in a database. Flyway owns the schema. */
@NullMarked
package org.tokenway.store;

import org.jspecify.annotations.NullMarked;
