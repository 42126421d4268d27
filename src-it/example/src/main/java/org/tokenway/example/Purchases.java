package org.tokenway.example;

import static java.util.Objects.requireNonNullElse;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Named;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import jakarta.transaction.Transactional;
import java.math.BigDecimal;
import java.util.Optional;

/** The stored purchases. They share the engine's data source, and so commit with its steps. */
@Named
@ApplicationScoped
@Transactional
public class Purchases {
  @PersistenceContext private EntityManager entities;

  public Optional<Purchase> find(String processInstanceId) {
    return Optional.ofNullable(entities.find(Purchase.class, processInstanceId));
  }

  public long count() {
    return entities.createQuery("SELECT COUNT(p) FROM Purchase p", Long.class).getSingleResult();
  }

  public BigDecimal getOrderedTotal() {
    return requireNonNullElse(
        entities
            .createQuery(
                "SELECT SUM(p.price) FROM Purchase p WHERE p.state = :state", BigDecimal.class)
            .setParameter("state", Purchase.State.ORDERED)
            .getSingleResult(),
        BigDecimal.ZERO);
  }

  void save(Purchase purchase) {
    entities.merge(purchase);
  }
}
