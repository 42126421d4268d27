/**
 * What applications call: the {@link org.tokenway.api.ProcessEngine}, its services, their queries
 * and results, and the interfaces of code that a model calls.
 */
@NullMarked
package org.tokenway.api;

import org.jspecify.annotations.NullMarked;
