/** What all pages share. No page keeps state: its address says what it shows. */
@NullMarked
package org.tokenway.web.frame;

import org.jspecify.annotations.NullMarked;
