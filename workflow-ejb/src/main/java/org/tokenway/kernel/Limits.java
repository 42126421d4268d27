package org.tokenway.kernel;

/**
 * The limits that the kernel keeps. Each component has the name of its setting.
 *
 * @param maxNodesPerCommand how many nodes one command may enter
 * @param maxCallDepth how deep call activities may nest
 * @param maxMultiInstances how many instances one multi-instance activity may have
 */
public record Limits(int maxNodesPerCommand, int maxCallDepth, int maxMultiInstances) {}
