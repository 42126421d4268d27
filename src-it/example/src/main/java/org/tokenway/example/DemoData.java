package org.tokenway.example;

import jakarta.annotation.PostConstruct;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.util.Map;
import org.tokenway.api.IdentityService;
import org.tokenway.api.RuntimeService;

/** Gives a new database some people, and some requests for them to work on. */
@Singleton
@Startup
public class DemoData {
  private static final String PASSWORD = "tokenway";

  @Inject private IdentityService identity;
  @Inject private RuntimeService runtime;

  @PostConstruct
  void createOnce() {
    if (identity.createUserQuery().count() > 0) {
      return;
    }
    addUser("erin", "Erin", "Walsh", "employees");
    addUser("maria", "Maria", "Rossi", "managers");
    addUser("felix", "Felix", "Braun", "finance");
    addUser("lena", "Lena", "Chen", "legal");
    identity.setAuthenticatedUserId("erin");
    try {
      request("Two monitors", 640);
      request("Twelve laptops", 18_600);
    } finally {
      identity.setAuthenticatedUserId(null);
    }
  }

  private void addUser(String id, String firstName, String lastName, String group) {
    identity.createUser(
        identity.newUser(id).withFirstName(firstName).withLastName(lastName), PASSWORD);
    identity.saveGroup(identity.newGroup(group));
    identity.createMembership(id, group);
  }

  private void request(String item, int price) {
    runtime.startProcessInstanceByKey("purchase", item, Map.of("price", BigDecimal.valueOf(price)));
  }
}
