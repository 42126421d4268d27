package org.tokenway.ejb;

import jakarta.enterprise.concurrent.spi.ThreadContextProvider;
import jakarta.enterprise.concurrent.spi.ThreadContextSnapshot;
import java.util.Map;

/**
 * Ends the user named in a managed executor's task with that task, so that the pooled thread does
 * not carry it into the next. Only the container uses this class.
 */
public class ManagedTaskBoundary implements ThreadContextProvider {
  @Override
  public ThreadContextSnapshot currentContext(Map<String, String> properties) {
    return clearedContext(properties);
  }

  @Override
  public ThreadContextSnapshot clearedContext(Map<String, String> properties) {
    return () -> {
      ThreadCaller before = ThreadCaller.current();
      return () -> ThreadCaller.become(before);
    };
  }

  @Override
  public String getThreadContextType() {
    return "TokenwayCaller";
  }
}
