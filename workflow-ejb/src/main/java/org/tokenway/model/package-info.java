/**
 * Immutable process models, read from XML or built in Java, starting at {@link
 * org.tokenway.model.BpmnModel}. Expressions and timers are kept as text. A value that the file
 * leaves out or leaves blank is null, and a reference is a plain id with no prefix.
 */
@NullMarked
package org.tokenway.model;

import org.jspecify.annotations.NullMarked;
