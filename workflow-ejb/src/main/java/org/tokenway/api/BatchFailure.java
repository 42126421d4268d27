package org.tokenway.api;

/**
 * An item that a batch left as it was or, in a dry run, would leave.
 *
 * @param itemId the id of the process instance or job
 * @param message why
 */
public record BatchFailure(String itemId, String message) {}
