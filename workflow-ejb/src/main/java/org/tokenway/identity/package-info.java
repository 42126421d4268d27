/** Users, groups and passwords. */
@NullMarked
package org.tokenway.identity;

import org.jspecify.annotations.NullMarked;
