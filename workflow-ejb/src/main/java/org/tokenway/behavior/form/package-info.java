/** The fields of forms: how a model describes them, and how their values are read and checked. */
@NullMarked
package org.tokenway.behavior.form;

import org.jspecify.annotations.NullMarked;
