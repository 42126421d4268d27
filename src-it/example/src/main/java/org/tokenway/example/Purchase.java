package org.tokenway.example;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The application's record of a request, under the id of the instance that approves it. */
@Entity
@Table(name = "example_purchase")
public class Purchase {
  /** How far a purchase is. */
  public enum State {
    REQUESTED,
    ORDERED
  }

  @Id private String id;
  private String item;

  private @Nullable BigDecimal price;

  @Enumerated(EnumType.STRING)
  private State state;

  protected Purchase() {}

  Purchase(String id, String item, @Nullable BigDecimal price) {
    this.id = id;
    this.item = item;
    this.price = price;
    this.state = State.REQUESTED;
  }

  public String getId() {
    return id;
  }

  public String getItem() {
    return item;
  }

  public @Nullable BigDecimal getPrice() {
    return price;
  }

  public State getState() {
    return state;
  }

  void order() {
    state = State.ORDERED;
  }
}
