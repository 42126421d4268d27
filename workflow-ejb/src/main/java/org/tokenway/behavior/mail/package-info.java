/** Mail that tells people of their tasks. */
@NullMarked
package org.tokenway.behavior.mail;

import org.jspecify.annotations.NullMarked;
