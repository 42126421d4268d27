package org.tokenway.web.work;

import static java.util.Objects.requireNonNull;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.FormService;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.ProcessDefinitionQuery;
import org.tokenway.api.ProcessInstance;
import org.tokenway.api.RepositoryService;
import org.tokenway.web.frame.Addresses;
import org.tokenway.web.frame.Feedback;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.Texts;
import org.tokenway.web.frame.Visitor;

/** The start form of a process. */
@Named("tokenwayStart")
@RequestScoped
public class StartPage {
  @Inject private RepositoryService repository;
  @Inject private FormService formService;
  @Inject private Visitor visitor;
  @Inject private Input input;
  @Inject private Forms forms;
  @Inject private Texts texts;
  @Inject private Addresses addresses;
  @Inject private Feedback feedback;
  private ProcessesPage.@Nullable Row process;
  private @Nullable Form form;
  private boolean withReference;

  @PostConstruct
  void load() {
    ProcessDefinition found = startable().processDefinitionId(input.text("id")).singleResult();
    if (found != null) {
      // An address that was kept for later must not start a version that has been replaced.
      found = startable().processDefinitionKey(found.getKey()).latestVersion().singleResult();
    }
    if (found != null) {
      String id = found.getId();
      process = ProcessesPage.Row.of(found);
      form = forms.of(() -> formService.getStartFormData(id), true);
      withReference =
          form.fields().stream()
              .noneMatch(field -> field.id().equals(FormService.BUSINESS_KEY_FIELD));
    }
  }

  private ProcessDefinitionQuery startable() {
    return repository.createProcessDefinitionQuery().startableByUser(visitor.getId());
  }

  public ProcessesPage.@Nullable Row getProcess() {
    return process;
  }

  public @Nullable Form getForm() {
    return form;
  }

  /** Tells whether the page asks for a business key, since no field of the form is one. */
  public boolean isWithReference() {
    return withReference;
  }

  public void start() {
    ProcessesPage.Row chosen = requireNonNull(process);
    feedback.attempt(
        () -> {
          ProcessInstance started =
              forms.submit(
                  requireNonNull(form),
                  values ->
                      formService
                          .fillStartForm(chosen.id(), values)
                          .locale(visitor.getLocale())
                          .businessKey(input.optional("reference"))
                          .idempotencyKey(feedback.submissionKey())
                          .submit());
          feedback.confirm(texts.get("start.started", chosen.name()));
          return addresses.of("instance", started.getId());
        });
  }
}
