package org.tokenway.model.activity;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What any activity may have. */
public record ActivitySettings(
    @Nullable Loop loop,
    boolean forCompensation,
    int startQuantity,
    int completionQuantity,
    List<ExceptionMapping> exceptionMappings) {

  public static final ActivitySettings NONE = new ActivitySettings(null, false, 1, 1, List.of());

  /**
   * A {@code mapException}: turns a Java exception into a BPMN error.
   *
   * @param className null for every exception that no other mapping takes
   */
  public record ExceptionMapping(
      String errorCode, @Nullable String className, boolean includeSubclasses) {}

  public ActivitySettings {
    exceptionMappings = List.copyOf(exceptionMappings);
  }

  public ActivitySettings withLoop(@Nullable Loop loop) {
    return new ActivitySettings(
        loop, forCompensation, startQuantity, completionQuantity, exceptionMappings);
  }
}
