/** The beans behind the pages. They use an engine only as any application can. */
@NullMarked
package org.tokenway.web;

import org.jspecify.annotations.NullMarked;
