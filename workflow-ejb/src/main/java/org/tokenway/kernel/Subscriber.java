package org.tokenway.kernel;

/**
 * An execution with a subscription, as found without a lock.
 *
 * @param id its id
 * @param definitionId the definition of its process
 * @param nodeId the event
 */
public record Subscriber(ExecutionId id, String definitionId, String nodeId) {}
