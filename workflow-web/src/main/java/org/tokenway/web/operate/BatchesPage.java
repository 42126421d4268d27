package org.tokenway.web.operate;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ManagementService;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.Listing;
import org.tokenway.web.frame.People;
import org.tokenway.web.frame.Processes;

/** The batches, newest first. */
@Named("tokenwayBatches")
@RequestScoped
public class BatchesPage {
  @Inject private ManagementService management;
  @Inject private Input input;
  @Inject private People people;
  @Inject private Processes processes;
  private @Nullable Listing<BatchRow> listing;

  public Listing<BatchRow> getListing() {
    if (listing == null) {
      listing =
          Listing.of(
              management.createBatchQuery().orderByStartTime().desc(),
              input,
              batch -> BatchRow.of(batch, processes, people));
    }
    return listing;
  }
}
