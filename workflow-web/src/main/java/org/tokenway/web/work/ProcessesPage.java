package org.tokenway.web.work;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.RepositoryService;
import org.tokenway.web.frame.Formats;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.Listing;
import org.tokenway.web.frame.Processes;
import org.tokenway.web.frame.Visitor;

/** The processes that the visitor may start. */
@Named("tokenwayStartable")
@RequestScoped
public class ProcessesPage {
  private static final int SUMMARY_LENGTH = 200;

  @Inject private RepositoryService repository;
  @Inject private Visitor visitor;
  @Inject private Input input;
  private @Nullable Listing<Row> listing;

  /** The latest version of a process. */
  public record Row(String id, String name, String description) {
    public String summary() {
      return Formats.shortened(description, SUMMARY_LENGTH);
    }

    static Row of(ProcessDefinition definition) {
      return new Row(
          definition.getId(),
          Processes.nameOf(definition),
          requireNonNullElse(definition.getDescription(), "").strip());
    }
  }

  public Listing<Row> getListing() {
    if (listing == null) {
      listing =
          Listing.of(
              repository
                  .createProcessDefinitionQuery()
                  .latestVersion()
                  .startableByUser(visitor.getId())
                  .orderByProcessDefinitionName(),
              input,
              Row::of);
    }
    return listing;
  }
}
