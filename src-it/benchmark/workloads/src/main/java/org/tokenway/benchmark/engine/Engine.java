package org.tokenway.benchmark.engine;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An engine's public API. Unless it says otherwise, each method is one call of that API. */
public interface Engine extends AutoCloseable {
  /** The namespace of the models' extension attributes, which a peer replaces by its own. */
  String NAMESPACE = "http://activiti.org/bpmn";

  /** Lets an ordinary user work on W1 and W3, and returns what makes a thread that user. */
  default Runnable enrol(String userId) {
    throw new UnsupportedOperationException("Only Tokenway checks permissions by default");
  }

  void deploy(String fileName, String model);

  /** Returns the id of the new instance. */
  String start(String processKey, Map<String, Object> variables);

  /** Returns the ids of an instance's open tasks. */
  List<String> openTasks(String instanceId);

  void complete(String taskId);

  /** Returns when the newest tasks on offer to a group were created, newest first. */
  List<Instant> inboxPage(String group, int size);

  long inboxCount(String group);

  long countRunning(String processKey);

  History history();

  Operations operations();

  default Optional<Approvals> approvals() {
    return Optional.empty();
  }

  @Override
  void close();
}
