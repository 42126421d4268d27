package org.tokenway.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Calls.assertRefused;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tokenway.api.Attachment;
import org.tokenway.api.Comment;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.LimitExceededException;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ObjectNotFoundException;

/** Copies, comments and attachments. */
class NotesTest extends ApprovalTest {
  private static final int LIMIT = 2_000;

  private String instance;
  private String task;

  @BeforeEach
  void startARequest() {
    configuration.setMaxAttachmentBytes(LIMIT);
    deploy(tasksOf("ann"), between("ann"));
    instance = askAs("eve", () -> start(Map.of("days", 3)));
    task = taskOf("ann");
  }

  private Attachment attach(String user, byte[] content) {
    return askAs(
        user,
        () ->
            tasks()
                .createAttachment(
                    "image/png", task, null, "quote.png", null, new ByteArrayInputStream(content)));
  }

  @Test
  void aCopiedUserReadsButCannotActAndDelaysNothing() {
    as("ann", () -> approvals().copyTo(task, List.of("cid", " cid"), "For your files"));
    approvals().copyTo(task, List.of("cid"), null);

    as(
        "cid",
        () -> {
          assertThat(tasks().createTaskQuery().taskCopiedTo("cid").count()).isOne();
          assertThat(tasks().createTaskQuery().taskCandidateOrAssigned("cid").count()).isZero();
          assertThat(tasks().getVariable(task, "days")).isEqualTo(3);
          assertThat(approvals().getAllowedOperations(task)).isEmpty();
          assertRefused(NotAllowedException.class, () -> tasks().claim(task, "cid"));
          assertRefused(NotAllowedException.class, () -> tasks().setVariable(task, "days", 9));
        });
    sign("ann");

    assertThat(askAs("cid", () -> hasEnded(instance))).isTrue();
    assertThat(
            askAs(
                "cid",
                () -> history().createHistoricTaskInstanceQuery().taskCopiedTo("cid").count()))
        .isOne();
  }

  @Test
  void commentsAreKeptAsTypedTheLatestFirst() {
    as("eve", () -> tasks().addComment(null, instance, "请批准 <b>\n"));
    as("ann", () -> tasks().addComment(task, null, "Why?"));
    assertRefused(
        NotAllowedException.class, () -> as("zoe", () -> tasks().addComment(task, null, "Hello")));
    assertRefused(
        InvalidArgumentException.class, () -> tasks().addComment(task, null, " "), "blank");
    sign("ann");

    assertThat(askAs("eve", () -> tasks().getProcessInstanceComments(instance)))
        .extracting(Comment::getUserId, Comment::getFullMessage)
        .containsExactly(tuple("ann", "Why?"), tuple("eve", "请批准 <b>\n"));
    assertThat(tasks().getTaskComments(task)).hasSize(1);
    assertThat(askAs("zoe", () -> tasks().getProcessInstanceComments(instance))).isEmpty();
  }

  @Test
  void anAttachmentUpToTheLimitOutlivesItsInstanceUntilHistoryIsDeleted() {
    byte[] content = new byte[LIMIT];
    new Random(1).nextBytes(content);
    assertRefused(
        LimitExceededException.class,
        () -> attach("ann", new byte[LIMIT + 1]),
        "maxAttachmentBytes");
    String id = attach("ann", content).getId();
    approvals().copyTo(task, List.of("cid"), null);
    sign("ann");

    assertThat(askAs("eve", () -> tasks().getAttachmentContent(id))).hasBinaryContent(content);
    assertThat(tasks().getTaskAttachments(task))
        .extracting(Attachment::getSize)
        .containsExactly((long) LIMIT);
    assertRefused(
        ObjectNotFoundException.class, () -> as("zoe", () -> tasks().getAttachmentContent(id)));
    assertRefused(InvalidArgumentException.class, () -> tasks().deleteAttachment(id), "has ended");

    history().deleteHistoricProcessInstance(instance);
    assertThat(management().getTableCount())
        .containsAllEntriesOf(Map.of("tw_attachment", 0L, "tw_value", 0L, "tw_copy", 0L));
  }

  @Test
  void onlyItsAuthorDeletesAnAttachment() {
    String id = attach("ann", new byte[0]).getId();
    assertThat(tasks().getAttachmentContent(id)).isEmpty();

    assertRefused(NotAllowedException.class, () -> as("eve", () -> tasks().deleteAttachment(id)));
    as("ann", () -> tasks().deleteAttachment(id));

    assertThat(management().getTableCount())
        .containsAllEntriesOf(Map.of("tw_attachment", 0L, "tw_value", 0L));
    assertThat(audit(instance)).containsExactly("ann attach quote.png", "ann detach quote.png");
  }

  @Test
  void deletingADeploymentTakesItsNotesAlong() {
    attach("ann", new byte[1]);
    approvals().copyTo(task, List.of("cid"), null);

    repository()
        .deleteDeployment(repository().createDeploymentQuery().singleResult().getId(), true);

    assertThat(management().getTableCount())
        .containsAllEntriesOf(Map.of("tw_attachment", 0L, "tw_value", 0L, "tw_copy", 0L));
  }
}
