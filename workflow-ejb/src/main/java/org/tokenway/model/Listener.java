package org.tokenway.model;

import org.jspecify.annotations.Nullable;

/**
 * An execution listener or a task listener.
 *
 * @param event {@code start}, {@code end} or {@code take}; for a task {@code create}, {@code
 *     assignment}, {@code complete}, {@code delete} or {@code all}. Null means every event. On a
 *     sequence flow, a listener hears of the flow being taken whatever event it names.
 * @param implementation never null in a model that passed its checks
 */
public record Listener(@Nullable String event, @Nullable Implementation implementation) {}
