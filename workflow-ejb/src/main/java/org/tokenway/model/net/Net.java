package org.tokenway.model.net;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A Fire Workflow process. Its id is the key of its definitions.
 *
 * @param label its names
 * @param fields its variables
 * @param synchronizers its start node, synchronizers and end nodes
 * @param activities its activities
 * @param transitions its transitions and then its loops, each in the order of the file
 * @param listeners the names of those who are told when an instance starts and ends
 */
public record Net(
    Label label,
    List<DataField> fields,
    List<Synchronizer> synchronizers,
    List<Activity> activities,
    List<Transition> transitions,
    List<String> listeners) {
  /**
   * A variable.
   *
   * @param initialValue what it has unless the instance is started with another
   * @param hasInitialValue false if that is only the zero of its type
   */
  public record DataField(
      Label label,
      String name,
      DataType type,
      @Nullable Object initialValue,
      boolean hasInitialValue) {}

  /** The types of data fields. */
  public enum DataType {
    STRING,
    INTEGER,
    LONG,
    FLOAT,
    DOUBLE,
    BOOLEAN,
    DATETIME
  }

  /** A node that joins and splits. */
  public record Synchronizer(Label label, Kind kind) {
    /** Where in the net it stands. */
    public enum Kind {
      START,
      INNER,
      END
    }
  }

  /** A node that does work: its own tasks, then the shared ones that it refers to. */
  public record Activity(Label label, Strategy completion, List<NetTask> tasks) {}

  /** Whether every one must finish, or the first. */
  public enum Strategy {
    ALL,
    ANY
  }

  /** An edge. A loop leads back from one synchronizer to another. */
  public record Transition(
      Label label, String from, String to, @Nullable String condition, boolean isLoop) {
    /** Tells whether it is taken when, and only when, no sibling is. */
    public boolean isDefault() {
      return !isLoop && "DEFAULT".equalsIgnoreCase(condition);
    }
  }

  public Net {
    fields = List.copyOf(fields);
    synchronizers = List.copyOf(synchronizers);
    activities = List.copyOf(activities);
    transitions = List.copyOf(transitions);
    listeners = List.copyOf(listeners);
  }

  public String id() {
    return label.id();
  }
}
