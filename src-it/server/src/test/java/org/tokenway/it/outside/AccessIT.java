package org.tokenway.it.outside;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tokenway.it.support.Models;

/** Nobody sees or changes what is another's, whatever the address and the form say. */
class AccessIT extends OnSite {
  private static final String SECRET = "Secret prototype";

  @Test
  void aFormWithoutThisSessionsTicketChangesNothing() {
    Request request = purchase("Paper shredder", 200);

    List<Client.Answer> forged =
        List.of(
            approval(request).without("ticket").send(),
            approval(request).set("ticket", site.as("erin").ticket()).send(),
            site.as("maria").form("tasks.xhtml", "Sign out").without("ticket").send());

    assertThat(forged).allSatisfy(answer -> assertThat(answer.status()).isEqualTo(403));
    assertThat(site.as("erin").get(request.page()).text()).doesNotContain("completed");
    assertThat(approval(request).send().text()).as("with its ticket").contains("You completed");
  }

  @Test
  void anothersIdsShowAndChangeNothing() {
    Request request =
        submit(purchaseForm(SECRET, 300).attach("Quote", "plans.pdf", SECRET.getBytes(UTF_8)));
    Client erin = site.as("erin");
    Client wei = site.as("wei");
    String attachment = erin.get(request.page()).target("plans.pdf");

    for (String address :
        List.of(
            request.page(),
            request.task(),
            attachment,
            "tokenway/instance-diagram?id=" + request.id(),
            "tokenway/instance-audit?id=" + request.id())) {
      assertThat(site.as("maria").get(address).status())
          .as("%s for its approver", address)
          .isEqualTo(200);
      assertRefused(wei.get(address), 404);
      assertThat(new Client(site.address).get(address).address()).contains("/sign-in.xhtml");
    }

    String taskId = request.task().substring(request.task().indexOf('=') + 1);
    for (Client.Form form :
        List.of(
            approval(request),
            site.as("maria").form(request.task(), "Claim"),
            site.as("maria").form(request.task(), "Comment").type("Add a comment", "Intruded"),
            erin.form(request.page(), "Attach").attach("Add a file", "Intruded.txt", new byte[1]),
            erin.form(request.page(), "Remove"),
            erin.form(request.page(), "Cancel the request"))) {
      assertRefused(form.set("ticket", wei.ticket()).sendAs(wei), 404);
    }

    // Forms of Wei's own pages, with the ids changed.
    String own =
        startForm("wei", "Purchase approval")
            .type("What do you need?", "Stapler")
            .type("Total price", "9")
            .attach("Quote", "own.pdf", new byte[1])
            .send()
            .address();
    String remove = wei.get(own).page().selectFirst("button[name$=detach]").attr("name");
    assertThat(
            wei.form(own, "Remove")
                .set(remove, attachment.substring(attachment.indexOf('=') + 1))
                .send()
                .text())
        .doesNotContain("is removed", "plans.pdf");
    wei.form(own, "Withdraw").send();
    assertThat(wei.form("tasks.xhtml", "Claim selected").set("task", taskId).send().text())
        .doesNotContain("now yours", SECRET);
    assertThat(
            wei.form("tasks.xhtml", "Reassign selected")
                .set("task", taskId)
                .type("Reassign to", "wei")
                .send()
                .text())
        .doesNotContain("now with", SECRET);

    assertThat(erin.get(request.page()).text())
        .contains("Running", "With Managers")
        .doesNotContain("Intruded", "Wei");
    assertThat(erin.get(attachment).body()).isEqualTo(SECRET);
  }

  @Test
  void theOperatorsPagesFilesAndFormsAreClosedToOthers() {
    Request request = purchase("Secret launch", 8_000);
    approval(request).send();
    awaitIncident("Secret launch");
    Client admin = site.as("admin");
    Client erin = site.as("erin");
    String model = admin.get(request.page()).target("Its model");
    String id = model.substring(model.indexOf('?'));

    for (String page :
        List.of(
            "instances",
            "incidents",
            "models",
            "model",
            "migrate",
            "batches",
            "batch",
            "audit",
            "users",
            "user",
            "groups")) {
      Client.Answer refused = erin.get(page + ".xhtml" + (page.equals("user") ? "?id=maria" : id));
      assertRefused(refused, 403);
      assertThat(refused.text())
          .contains("This page is for administrators")
          .doesNotContain("maria", "Purchase");
    }
    for (String file :
        List.of(
            "tokenway/audit",
            "tokenway/model-diagram" + id,
            admin.get("incidents.xhtml").target("Stack trace"))) {
      assertThat(admin.get(file).status()).as("%s for an operator", file).isEqualTo(200);
      assertRefused(erin.get(file), 404);
    }
    for (Client.Form form :
        List.of(
            newUser("intruder"),
            admin.form("user.xhtml?id=erin", "Add to group").type("Group", "admin"),
            admin.form("user.xhtml?id=maria", "Delete user"),
            admin.form("groups.xhtml", "Add group").type("Group id", "intruders"),
            admin
                .form("models.xhtml", "Upload")
                .attach("Model file", "x.bpmn", Models.userTask("intruding").getBytes(UTF_8)),
            admin.form(model, "Stop new starts"),
            admin.form("incidents.xhtml", "Retry"))) {
      assertRefused(form.set("ticket", erin.ticket()).sendAs(erin), 403);
    }
    // The page of her own request is open to her, but not the operator's forms on it.
    for (Client.Form form :
        List.of(
            admin.form(request.page(), "Retry"),
            admin.form(request.page(), "Suspend").type("Reason", "Intruded"),
            admin
                .form(request.page(), "Set the variable")
                .type("Name", "note")
                .type("Value", "x")
                .type("Reason", "Intruded"))) {
      form.set("ticket", erin.ticket()).sendAs(erin);
    }

    assertThat(admin.get(request.page()).text())
        .contains("An operator, since it has failed")
        .doesNotContain("Intruded", "tried again");
    assertThat(admin.get(model).text()).contains("Can be started");
    assertThat(admin.get("users.xhtml").text()).contains("maria").doesNotContain("intruder");
    assertThat(admin.get("groups.xhtml").text()).doesNotContain("intruders");
    assertThat(admin.get("models.xhtml").text()).doesNotContain("intruding");
    assertRefused(erin.get("users.xhtml"), 403);
  }

  private static void assertRefused(Client.Answer answer, int status) {
    assertThat(answer.status()).as("%s: %s", answer.address(), answer.text()).isEqualTo(status);
    assertThat(answer.body()).doesNotContain("Secret", "plans.pdf");
  }
}
