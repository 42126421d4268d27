package org.tokenway.kernel;

import java.time.Clock;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.EngineEvent;
import org.tokenway.api.ProcessEngine;
import org.tokenway.kernel.port.GraphSource;
import org.tokenway.kernel.port.ValueCodec;
import org.tokenway.spi.ApplicationBeans;

/**
 * What all commands of one engine share.
 *
 * @param engine the engine, for delegates to call
 * @param clock tells the time, and the zone of dates and timers that name none
 * @param limits what a command may not exceed
 * @param retries for the jobs whose model gives no policy
 * @param ids names new roots
 * @param codec encodes variables
 * @param beans the application's beans
 * @param graphs the compiled processes
 * @param eventListeners told of each {@link EngineEvent}
 * @param handovers told of each {@link Handover}, if anybody is
 */
public record Kernel(
    Supplier<ProcessEngine> engine,
    Clock clock,
    Limits limits,
    RetryPolicy retries,
    IdGenerator ids,
    ValueCodec codec,
    ApplicationBeans beans,
    GraphSource graphs,
    List<Consumer<EngineEvent>> eventListeners,
    @Nullable Consumer<Handover> handovers) {}
