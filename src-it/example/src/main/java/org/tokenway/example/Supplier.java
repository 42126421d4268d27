package org.tokenway.example;

import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Stands in for a supplier's service. It fails once for each large order, to show an incident. */
@ApplicationScoped
public class Supplier {
  private static final BigDecimal LARGE = BigDecimal.valueOf(5_000);

  private final Set<String> tried = ConcurrentHashMap.newKeySet();

  void order(Purchase purchase) throws IOException {
    BigDecimal price = purchase.getPrice();
    if (price != null && price.compareTo(LARGE) > 0 && tried.add(purchase.getId())) {
      throw new IOException("The supplier's order service did not answer");
    }
  }
}
