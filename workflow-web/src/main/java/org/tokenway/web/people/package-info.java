/** The pages that manage users, groups and substitutes. */
@NullMarked
package org.tokenway.web.people;

import org.jspecify.annotations.NullMarked;
