package org.tokenway.it.outside;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.tokenway.it.support.Models;

/** The operator's pages. */
class OperatorIT extends OnSite {
  @Test
  void anInstanceIsFoundEditedMovedSuspendedAndCancelledWithReasons() {
    deploy(
        Models.process(
            "relay",
            "<startEvent id='start'/><userTask id='pack' name='Pack' activiti:assignee='wei'/><userTask id='ship' name='Ship' activiti:assignee='wei'/>"
                + Models.flow("start", "pack")
                + Models.flow("pack", "ship")));
    visit("admin", startForm("erin", "relay").type("Subject", "Parcel").send().address());
    browser.unfold("Change a variable");
    browser.type("Name", "weight");
    browser.choose("Type", "Whole number");
    browser.type("Value", "4711");
    browser.press("Set the variable");
    assertThat(browser.text()).as("without a reason").contains("Please fill this in");
    browser.type("Reason", "Weighed");
    browser.press("Set the variable");

    browser.follow("Operation");
    browser.type("Variable", "weight");
    browser.type("Value", "4711");
    browser.press("Show");
    assertThat(browser.rows()).hasSize(1);
    browser.follow("Parcel");
    browser.follow("Edit", "weight");
    browser.type("Value", "4712");
    browser.type("Reason", "Weighed again");
    browser.press("Set the variable");
    assertThat(browser.rows()).anyMatch(row -> row.contains("weight") && row.contains("4,712"));

    browser.follow("Move", "Pack");
    browser.choose("Go on at", "Ship");
    browser.type("Reason", "Came packed");
    browser.press("Move the token");
    String task = browser.target("Ship");
    Client.Form lateCompletion = site.as("wei").form(task, "Complete");

    withReason("Suspend", "Customs ask");
    assertThat(lateCompletion.send().text())
        .contains("is suspended")
        .doesNotContain("You completed");
    withReason("Resume", "Customs agree");
    assertThat(site.as("wei").get(task).text()).contains("Complete");
    withReason("Cancel the instance", "Lost");

    assertThat(browser.text()).contains("Cancelled", "Weighed again", "Came packed");
    assertThat(site.as("admin").get(browser.target("Download the audit trail")).body())
        .containsSubsequence(
            "Weighed", "Weighed again", "Came packed", "Customs ask", "Customs agree", "Lost");
  }

  private void withReason(String action, String reason) {
    browser.unfold(action);
    browser.type("Reason", reason);
    browser.press(action);
  }

  @Test
  void allIncidentsAreRetriedAtOnce() {
    List<Request> requests = List.of(purchase("Plotter", 6_000), purchase("Scanner", 7_000));
    requests.forEach(request -> approval(request).send());
    awaitIncident("Plotter");
    awaitIncident("Scanner");

    visit("admin", "incidents.xhtml");
    assertThat(site.as("admin").get(browser.target("Stack trace")).body())
        .contains("Supplier.order");
    int incidents = browser.rows().size();
    browser.press("Retry all (" + incidents + ")");

    eventually(
        () ->
            assertThat(browser.texts("#progress[data-running=false]"))
                .singleElement()
                .asString()
                .contains(incidents + " retried, 0 not"));
    eventually(
        () ->
            assertThat(requests)
                .allMatch(request -> site.purchase(request.id()).startsWith("ORDERED")));
  }

  @Test
  void aModelThatCannotRunIsRefusedWithItsProblems() {
    String broken =
        Models.process("broken", "<startEvent id='start'/>" + Models.flow("start", "nowhere"));

    Client.Answer refused = upload("broken.bpmn", broken.getBytes(UTF_8));

    assertThat(refused.text()).contains("was not deployed", "broken.bpmn, line 3", "nowhere");
    assertThat(refused.page().select("tbody").text()).isNotEmpty().doesNotContain("broken");
    assertThat(upload("notes.txt", "Hello".getBytes(UTF_8)).text())
        .contains("no model", "notes.txt", "ends in .bpmn");
  }

  @Test
  void aZipIsDeployedAndItsWarningsAreShownWithTheirRemedies() throws Exception {
    String sketch =
        Models.userTask("sketch").replace("<process ", "<process isExecutable='false' ");
    Map<String, String> files = Map.of("审批.bpmn", Models.userTask("zipped"), "sketch.bpmn", sketch);

    assertThat(upload("legacy.zip", zip(Charset.forName("GBK"), files)).text())
        .contains("The file names in “legacy.zip” are not in UTF-8");
    Client.Answer deployed = upload("Both.ZIP", zip(UTF_8, files));

    assertThat(deployed.text())
        .contains(
            "“Both.ZIP” is deployed",
            "Warning for sketch.bpmn, line 3, element “sketch”",
            "set isExecutable=\"true\"");
    assertThat(deployed.page().select("tbody tr").eachText())
        .anyMatch(row -> row.matches(".*sketch.bpmn.*Cannot be started"))
        .anyMatch(row -> row.matches(".*审批.bpmn.*Can be started"));
    assertThat(site.as("erin").get("processes.xhtml").text())
        .contains("zipped")
        .doesNotContain("sketch");
  }

  @Test
  void usersAndGroupsAreManagedAndADeletedUserIsSignedOut() {
    visit("admin", "groups.xhtml");
    browser.type("Group id", "auditors");
    browser.press("Add group");
    browser.follow("Users");
    browser.type("User name", "temp");
    browser.type("Password", "short");
    browser.press("Add user");
    assertThat(browser.text()).contains("Write at least 8 characters").doesNotContain("is added");
    browser.type("Password", Site.PASSWORD);
    browser.press("Add user");

    open("user.xhtml?id=temp");
    browser.choose("Group", "auditors");
    browser.press("Add to group");
    browser.press("Remove", "auditors");
    assertThat(browser.text()).contains("Removed from the group “auditors”", "In no group yet");
    browser.type("New password", "another password");
    browser.press("Set password");
    var temp = new Client(site.address);
    assertThat(temp.signIn("temp", "another password").address()).endsWith("/tasks.xhtml");

    browser.pressAndConfirm("Delete user");
    assertThat(browser.rows()).isNotEmpty().noneMatch(row -> row.startsWith("temp"));
    assertThat(temp.get("tasks.xhtml").address()).contains("/sign-in.xhtml");
  }

  private Client.Answer upload(String name, byte[] content) {
    return site.as("admin")
        .form("models.xhtml", "Upload")
        .attach("Model file", name, content)
        .send();
  }

  private static byte[] zip(Charset ofNames, Map<String, String> files) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes, ofNames)) {
      for (var entry : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
