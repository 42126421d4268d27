/** Tasks, sub-processes, call activities and their loops. */
@NullMarked
package org.tokenway.model.activity;

import org.jspecify.annotations.NullMarked;
