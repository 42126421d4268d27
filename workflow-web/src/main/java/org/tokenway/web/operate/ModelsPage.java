package org.tokenway.web.operate;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Deployment;
import org.tokenway.api.DeploymentBuilder;
import org.tokenway.api.FormFile;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.OperatorService;
import org.tokenway.api.ProcessDefinitionQuery;
import org.tokenway.api.RepositoryService;
import org.tokenway.web.frame.Addresses;
import org.tokenway.web.frame.Explanations;
import org.tokenway.web.frame.Feedback;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.Listing;
import org.tokenway.web.frame.Refusal;
import org.tokenway.web.frame.Texts;

/** Deploys a model or a zip of them, and lists what is deployed. */
@Named("tokenwayModels")
@RequestScoped
public class ModelsPage {
  @Inject private RepositoryService repository;
  @Inject private OperatorService operator;
  @Inject private Input input;
  @Inject private Texts texts;
  @Inject private Addresses addresses;
  @Inject private Feedback feedback;
  @Inject private Explanations explanations;
  private @Nullable Listing<DefinitionRow> listing;

  public Listing<DefinitionRow> getListing() {
    if (listing == null) {
      ProcessDefinitionQuery query =
          repository
              .createProcessDefinitionQuery()
              .orderByProcessDefinitionKey()
              .orderByProcessDefinitionVersion()
              .desc();
      Optional.ofNullable(input.optional("process")).ifPresent(query::processDefinitionKey);
      listing =
          Listing.of(
              query.count(),
              input,
              (first, most) -> DefinitionRow.of(query.listPage(first, most), repository, operator));
    }
    return listing;
  }

  public void upload() {
    feedback.attempt(
        () -> {
          FormFile file = input.file("file").orElseThrow(() -> new Refusal("file", "field.noFile"));
          Deployment deployment = withFile(file).deploy();
          feedback.confirm(texts.get("models.deployed", file.name()));
          explanations.of(deployment.getWarnings()).forEach(feedback::showNext);
          return addresses.of("models");
        });
  }

  private DeploymentBuilder withFile(FormFile file) {
    DeploymentBuilder deployment = repository.createDeployment().name(file.name());
    if (!file.name().toLowerCase(Locale.ROOT).endsWith(".zip")) {
      return deployment.addInputStream(file.name(), file.content());
    }
    try {
      return deployment.addZip(file.content());
    } catch (InvalidArgumentException refused) {
      // For names that cannot be decoded, the engine's advice is meant for a programmer.
      throw refused.getCause() instanceof IllegalArgumentException
          ? new Refusal(null, "models.zipNames", file.name())
          : refused;
    }
  }
}
