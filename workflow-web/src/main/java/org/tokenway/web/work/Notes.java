package org.tokenway.web.work;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.FormFile;
import org.tokenway.api.TaskService;
import org.tokenway.web.frame.Feedback;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.Refusal;

/** Adds comments and files to a task or, given none, to the request whose page is open. */
@Named("tokenwayNotes")
@RequestScoped
public class Notes {
  @Inject private TaskService tasks;
  @Inject private Input input;
  @Inject private Feedback feedback;

  public void comment(boolean onTask) {
    feedback.run(
        "notes.commented",
        "",
        () -> tasks.addComment(idIf(onTask), idIf(!onTask), input.required("comment")));
  }

  public void attach(boolean toTask) {
    feedback.run(
        "notes.attached",
        "",
        () -> {
          FormFile file =
              input.file("attachment").orElseThrow(() -> new Refusal("attachment", "field.noFile"));
          tasks.createAttachment(
              file.type(), idIf(toTask), idIf(!toTask), file.name(), null, file.content());
        });
  }

  public void detach(String attachmentId) {
    feedback.run("notes.detached", "", () -> tasks.deleteAttachment(attachmentId));
  }

  private @Nullable String idIf(boolean wanted) {
    return wanted ? input.text("id") : null;
  }
}
