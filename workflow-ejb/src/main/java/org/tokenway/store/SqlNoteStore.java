package org.tokenway.store;

import java.util.List;
import java.util.Optional;
import org.tokenway.api.Attachment;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionId;
import org.tokenway.kernel.port.NoteStore;
import org.tokenway.kernel.port.ValueStore;
import org.tokenway.model.net.Label;
import org.tokenway.store.row.AttachmentRow;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.Sql;

/** Keeps copies and attachments, and writes each change at once. */
record SqlNoteStore(Sql sql, ValueStore values) implements NoteStore {
  @Override
  public void copy(ExecutionId task, String userId) {
    if (!isCopiedTo(task, userId)) {
      sql.execute(
          "insert into tw_copy (root_id, seq, user_id) values (?, ?, ?)",
          task.root(),
          task.number(),
          userId);
    }
  }

  @Override
  public boolean isCopiedTo(ExecutionId task, String userId) {
    return sql.exists(
        Clause.of(
            "tw_copy where root_id = ? and seq = ? and user_id = ?",
            task.root(),
            task.number(),
            userId));
  }

  @Override
  public Attachment attach(Execution subject, Label label, byte[] content) {
    AttachmentRow row = AttachmentRow.of(subject, label, content.length);
    values.put(row.id(), content, true);
    sql.insert(AttachmentRow.class, row);
    return row;
  }

  @Override
  public Optional<Attachment> attachment(ExecutionId id) {
    return select("seq = ?", id).stream().findFirst();
  }

  @Override
  public List<Attachment> attachments(ExecutionId instance) {
    return select("instance_seq = ? order by seq desc", instance);
  }

  private List<Attachment> select(String condition, ExecutionId id) {
    return List.copyOf(
        sql.rows(
            AttachmentRow.class,
            Clause.of(
                "select * from tw_attachment where root_id = ? and " + condition,
                id.root(),
                id.number())));
  }

  @Override
  public void detach(ExecutionId id) {
    sql.execute("delete from tw_attachment where root_id = ? and seq = ?", id.root(), id.number());
    values.remove(id);
  }
}
