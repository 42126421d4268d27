package org.tokenway.example;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.io.IOException;
import org.tokenway.api.DelegateExecution;
import org.tokenway.api.JavaDelegate;

/** Orders what has been approved. If the supplier fails, nothing of this step remains. */
@Named
@ApplicationScoped
public class PlaceOrder implements JavaDelegate {
  @Inject private Purchases purchases;
  @Inject private Supplier supplier;

  @Override
  public void execute(DelegateExecution execution) throws IOException {
    Purchase purchase = purchases.find(execution.getProcessInstanceId()).orElseThrow();
    purchase.order();
    supplier.order(purchase);
  }
}
