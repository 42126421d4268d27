/**
 * Configures engines and wires their parts together. Start at {@link
 * org.tokenway.engine.ProcessEngineConfiguration}.
 */
@NullMarked
package org.tokenway.engine;

import org.jspecify.annotations.NullMarked;
