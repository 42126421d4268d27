/** The forms that models ask for. */
@NullMarked
package org.tokenway.form;

import org.jspecify.annotations.NullMarked;
