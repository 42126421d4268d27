package org.tokenway.kernel;

/** A call of a delegate, listener or script. */
@FunctionalInterface
public interface ApplicationCode {
  void run() throws Exception;
}
