package org.tokenway.kernel;

/**
 * A completed run of an activity that can still be compensated.
 *
 * @param id numbers the entries of a root in the order of completion
 * @param scope the number of the execution that it ran in
 * @param execution the number that its own execution had, and so the scope of the entries inside it
 * @param nodeId the activity
 * @param variables its local variables when it completed, none of them apart
 */
public record LedgerEntry(
    ExecutionId id, long scope, long execution, String nodeId, Variables variables) {}
