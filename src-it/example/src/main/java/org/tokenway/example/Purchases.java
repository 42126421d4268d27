package org.tokenway.example;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import jakarta.transaction.Transactional;
import java.util.Optional;

/** The stored purchases. They share the engine's data source, and so commit with its steps. */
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

  void add(Purchase purchase) {
    entities.persist(purchase);
  }
}
