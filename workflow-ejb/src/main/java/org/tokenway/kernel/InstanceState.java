package org.tokenway.kernel;

import org.jspecify.annotations.Nullable;

/**
 * What only a process instance has.
 *
 * @param businessKey the application's name for it
 * @param startUser on whose call it started
 * @param caller the number of the instance that called it, if one did
 * @param depth how many call activities lie above it
 */
public record InstanceState(
    @Nullable String businessKey, @Nullable String startUser, @Nullable Long caller, int depth) {}
