package org.tokenway.example;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.math.BigDecimal;
import org.tokenway.api.DelegateExecution;
import org.tokenway.api.JavaDelegate;

/** Stores a request or, when it is resubmitted, its new details. */
@Named
@ApplicationScoped
public class RecordRequest implements JavaDelegate {
  @Inject private Purchases purchases;

  @Override
  public void execute(DelegateExecution execution) {
    purchases.save(
        new Purchase(
            execution.getProcessInstanceId(),
            requireNonNullElse(execution.getProcessBusinessKey(), "Unnamed purchase"),
            execution.getVariable("price", BigDecimal.class)));
  }
}
