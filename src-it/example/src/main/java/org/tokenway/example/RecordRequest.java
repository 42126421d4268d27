package org.tokenway.example;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.math.BigDecimal;
import org.tokenway.api.DelegateExecution;
import org.tokenway.api.JavaDelegate;

/** Stores a request, and decides whether the manager's word is enough. */
@Named
@ApplicationScoped
public class RecordRequest implements JavaDelegate {
  private static final BigDecimal MANAGERS_LIMIT = BigDecimal.valueOf(10_000);

  @Inject private Purchases purchases;

  @Override
  public void execute(DelegateExecution execution) {
    String item = requireNonNullElse(execution.getProcessBusinessKey(), "Unnamed purchase");
    BigDecimal price = execution.getVariable("price", BigDecimal.class);
    purchases.add(new Purchase(execution.getProcessInstanceId(), item, price));
    execution.setVariable("item", item);
    execution.setVariable("needsReview", price == null || price.compareTo(MANAGERS_LIMIT) > 0);
  }
}
