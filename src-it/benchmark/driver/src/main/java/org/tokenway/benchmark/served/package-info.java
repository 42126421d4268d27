/** The phases that run in Payara: the pages, and the injected engine under JTA. */
@NullMarked
package org.tokenway.benchmark.served;

import org.jspecify.annotations.NullMarked;
