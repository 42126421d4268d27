/** The pages of requesters and approvers. */
@NullMarked
package org.tokenway.web.work;

import org.jspecify.annotations.NullMarked;
