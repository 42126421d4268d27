package org.tokenway.store.row;

import jakarta.persistence.Column;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Attachment;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.port.NoteStore;

/** An attachment, without its content. It never changes, so it is also the API's result. */
@Table(name = "tw_attachment")
public class AttachmentRow extends RootedRow implements Attachment {
  @Column(name = "task_seq")
  @Nullable Long taskSeq;

  @Column(name = "name")
  String name = "";

  @Column(name = "media_type")
  @Nullable String mediaType;

  @Column(name = "description")
  @Nullable String description;

  @Column(name = "content_size")
  long contentSize;

  @Column(name = "user_id")
  @Nullable String userId;

  @Column(name = "create_time")
  long createTime;

  public static AttachmentRow of(Execution subject, NoteStore.Label label, long size) {
    CommandContext context = subject.context();
    var row = new AttachmentRow();
    row.identify(context.nextId(subject), subject.state());
    row.taskSeq = subject.task().isPresent() ? subject.id().number() : null;
    row.name = label.name();
    row.mediaType = label.type();
    row.description = label.description();
    row.contentSize = size;
    row.userId = context.caller().userId();
    row.createTime = context.now();
    return row;
  }

  @Override
  public String getId() {
    return id().toString();
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public @Nullable String getDescription() {
    return description;
  }

  @Override
  public @Nullable String getType() {
    return mediaType;
  }

  @Override
  public long getSize() {
    return contentSize;
  }

  @Override
  public String getProcessInstanceId() {
    return instanceId().toString();
  }

  @Override
  public @Nullable String getTaskId() {
    return taskSeq == null ? null : id().withNumber(taskSeq).toString();
  }

  @Override
  public @Nullable String getUserId() {
    return userId;
  }

  @Override
  public Instant getTime() {
    return Instant.ofEpochMilli(createTime);
  }
}
