package org.tokenway.benchmark.tokenway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import org.tokenway.api.IdentityService;
import org.tokenway.api.ProcessEngine;

/** The requests that the pages show. Each has a requester and a group of its own number. */
record Orders(ProcessEngine engine) {
  private static final int KINDS = 20;

  void deploy() throws IOException {
    try (InputStream file = requireNonNull(Orders.class.getResourceAsStream("order.bpmn"))) {
      String model = new String(file.readAllBytes(), UTF_8);
      for (int kind = 0; kind < KINDS; kind++) {
        new TokenwayEngine(engine).deploy("order.bpmn", model.replace("KIND", "" + kind));
      }
    }
  }

  /** Starts an order, which waits for its group and a second one, which may be the same. */
  void start(int number, String secondGroup) {
    IdentityService identity = engine.getIdentityService();
    String requester = "user" + number;
    String group = "group" + number;
    identity.saveUser(
        identity.newUser(requester).withFirstName("Requester").withLastName("" + number));
    identity.saveGroup(identity.newGroup(group).withName("Group " + number));
    identity.setAuthenticatedUserId(requester);
    engine
        .getRuntimeService()
        .startProcessInstanceByKey(
            "order" + number % KINDS,
            "Order %04d".formatted(number),
            Map.of(
                "item",
                "Laptops",
                "amount",
                1000L + number,
                "purpose",
                "For the new colleagues",
                "approvers",
                group + "," + secondGroup));
  }
}
