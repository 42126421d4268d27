package org.tokenway.kernel.port;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Attachment;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;

/** Keeps what people add to a request beside its variables: copies and attachments. */
public interface NoteStore {
  /**
   * What a user says of a file.
   *
   * @param name its name
   * @param type its media type
   * @param description more about it
   */
  record Label(String name, @Nullable String type, @Nullable String description) {}

  /** Lets a user read a task, unless the user has a copy already. */
  void copy(ExecutionId task, String userId);

  boolean isCopiedTo(ExecutionId task, String userId);

  /** Stores a file of a task or instance. Its content is the large value with the same id. */
  Attachment attach(Execution subject, Label label, byte[] content);

  Optional<Attachment> attachment(ExecutionId id);

  /** Returns the attachments of an instance, the latest first. */
  List<Attachment> attachments(ExecutionId instance);

  void detach(ExecutionId id);
}
