package org.tokenway.example;

import static java.util.Objects.requireNonNull;

import jakarta.annotation.PostConstruct;
import jakarta.ejb.Singleton;
import jakarta.ejb.Startup;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Map;
import org.tokenway.api.FormService;
import org.tokenway.api.IdentityService;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.RepositoryService;
import org.tokenway.api.TaskService;

/** Gives a new database some people, and some requests for them to work on. */
@Singleton
@Startup
public class DemoData {
  private static final String PASSWORD = "tokenway";

  @Inject private IdentityService identity;
  @Inject private RepositoryService repository;
  @Inject private TaskService tasks;
  @Inject private FormService forms;

  @PostConstruct
  void createOnce() {
    if (identity.createUserQuery().count() > 0) {
      return;
    }
    addUser("erin", "Erin", "Walsh", "Employees");
    addUser("maria", "Maria", "Rossi", "Managers");
    addUser("felix", "Felix", "Braun", "Finance");
    addUser("lena", "Lena", "Chen", "Legal");
    addUser("sam", "Sam", "Okafor", "Personnel");
    addUser("wei", "Wei", "Zhang", "Employees");
    try {
      approve(
          request(
              "wei",
              "purchase",
              Map.of(
                  "businessKey",
                  "Standing desks",
                  "category",
                  "office",
                  "quantity",
                  20,
                  "price",
                  12_400)));
      approve(
          request(
              "wei",
              "purchase",
              Map.of(
                  "businessKey",
                  "Design software",
                  "category",
                  "software",
                  "quantity",
                  3,
                  "price",
                  5_400)));
      request(
          "erin",
          "purchase",
          Map.of(
              "businessKey",
              "Two monitors",
              "quantity",
              2,
              "price",
              640,
              "purpose",
              "For the new desks at reception."));
      request(
          "wei",
          "leave",
          Map.of("firstDay", LocalDate.now(ZoneId.systemDefault()).plusWeeks(3), "days", 8));
    } finally {
      identity.setAuthenticatedUserId(null);
    }
  }

  private void addUser(String id, String firstName, String lastName, String groupName) {
    String group = groupName.toLowerCase(Locale.ROOT);
    identity.createUser(
        identity
            .newUser(id)
            .withFirstName(firstName)
            .withLastName(lastName)
            .withEmail(id + "@example.org"),
        PASSWORD);
    identity.saveGroup(identity.newGroup(group).withName(groupName));
    identity.createMembership(id, group);
  }

  private String request(String user, String process, Map<String, ?> form) {
    identity.setAuthenticatedUserId(user);
    ProcessDefinition latest =
        requireNonNull(
            repository
                .createProcessDefinitionQuery()
                .processDefinitionKey(process)
                .latestVersion()
                .singleResult());
    return forms.submitStartFormData(latest.getId(), form).getId();
  }

  private void approve(String request) {
    identity.setAuthenticatedUserId("maria");
    tasks
        .createTaskQuery()
        .processInstanceId(request)
        .list()
        .forEach(task -> forms.submitTaskFormData(task.getId(), Map.of("approved", true)));
  }
}
