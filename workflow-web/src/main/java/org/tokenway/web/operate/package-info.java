/** The pages of operators. */
@NullMarked
package org.tokenway.web.operate;

import org.jspecify.annotations.NullMarked;
