/** The use cases behind the services. Each locks, checks, and then hands the kernel a step. */
@NullMarked
package org.tokenway.command;

import org.jspecify.annotations.NullMarked;
