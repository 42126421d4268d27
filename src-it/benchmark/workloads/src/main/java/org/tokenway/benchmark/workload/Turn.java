package org.tokenway.benchmark.workload;

import java.io.Serializable;

/**
 * What an engine did while it had the machine to itself.
 *
 * @param cpuNanos of the Java threads, without the compiler and the collector
 * @param jitMillis shows how far from warm the turn was
 */
public record Turn(int instances, long nanos, long cpuNanos, long jitMillis)
    implements Serializable {
  public double perSecond() {
    return instances * 1e9 / nanos;
  }
}
