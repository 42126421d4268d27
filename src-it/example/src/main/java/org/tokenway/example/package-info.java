/** An application that approves purchases, keeping its own records beside the engine's. */
@NullMarked
package org.tokenway.example;

import org.jspecify.annotations.NullMarked;
