package org.tokenway.example;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.tokenway.api.DelegateExecution;
import org.tokenway.api.JavaDelegate;

/** Orders what has been approved. */
@Named
@ApplicationScoped
public class PlaceOrder implements JavaDelegate {
  @Inject private Purchases purchases;

  @Override
  public void execute(DelegateExecution execution) {
    purchases.find(execution.getProcessInstanceId()).orElseThrow().order();
  }
}
