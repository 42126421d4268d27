package org.tokenway.it.outside;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jboss.shrinkwrap.api.exporter.ZipExporter;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.openqa.selenium.By;
import org.openqa.selenium.Cookie;
import org.tokenway.example.server.Payara;
import org.tokenway.it.support.Archives;
import org.tokenway.it.support.Build;
import org.tokenway.it.support.Models;
import org.tokenway.it.support.TestServer;

/** The pages of the example EAR, in Chromium. Screenshots are left beside the server's log. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PagesIT {
  private static final String DEMO_PASSWORD = "tokenway";
  private static final String ADMIN_PASSWORD = "from the setting";

  private Path directory;
  private Browser browser;
  private TestServer server;

  @BeforeAll
  void start() throws Exception {
    browser = new Browser();
    directory = Build.scratch("pages");
    Path ear = directory.resolve("workflow.ear");
    Archives.exampleWithOperator().as(ZipExporter.class).exportTo(ear.toFile());
    server =
        new TestServer(
            Payara.SERVER,
            directory,
            List.of(ear),
            Map.of("TOKENWAY_ADMIN_PASSWORD", ADMIN_PASSWORD));
    server.start();
  }

  @AfterAll
  void stop() {
    if (server != null) {
      server.close();
    }
    if (browser != null) {
      browser.close();
    }
  }

  @Test
  void aLargePurchaseGoesThroughEveryReviewer() throws Exception {
    signIn("maria");
    browser.press("Claim", "Twelve laptops");
    photograph("tasks");
    browser.press("Give back", "Twelve laptops");
    for (String reviewer : List.of("maria", "felix", "lena")) {
      signIn(reviewer);
      browser.press("Claim", "Twelve laptops");
      browser.press("Complete", "Twelve laptops");
    }
    photograph("tasks-empty");

    signIn("erin");
    browser.follow("Start a process");
    photograph("start");
    browser.follow("History");
    photograph("history");
    browser.leaveBy(
        browser.driver().findElement(By.xpath("//tr[contains(., 'Twelve laptops')]//a")));
    photograph("instance");
    assertThat(browser.text())
        .contains("Ended", "Check the budget felix", "Place the order")
        .doesNotContain("Running");

    String erinsInstance = browser.address();
    addUser("outsider");
    signIn("outsider");
    browser.open(URI.create(erinsInstance));
    assertThat(browser.text()).contains("no such instance").doesNotContain("laptops");
  }

  @Test
  void whatUsersTypeStaysText() {
    String text = "<img src=x> #{1+1} & 审批 \"q\"";
    signIn("erin");
    browser.follow("Start a process");
    browser.driver().findElement(By.xpath("//tr[contains(., 'Purchase')]//input")).sendKeys(text);
    browser.press("Start", "Purchase approval");
    browser.follow("History");
    assertThat(browser.text()).contains(text);

    signIn("maria");
    browser.press("Claim", "<img src=x>");
    assertThat(browser.text()).contains(text);

    addUser(text);
    assertThat(browser.text()).contains("The user “" + text + "” is added");
    browser.follow(text);
    browser.press("Save");
    assertThat(browser.text()).startsWith(text).contains("are saved");
  }

  @Test
  void aLongInboxIsPagedAndAButtonActsOnItsOwnRow() throws Exception {
    var elements = new StringBuilder("<startEvent id='start'/>");
    for (int i = 10; i < 35; i++) {
      elements.append(
          "<userTask id='t%d' name='Chore %d' activiti:assignee='busy'/>".formatted(i, i));
      elements.append(Models.flow("start", "t" + i));
    }
    addUser("busy");
    upload("chores.bpmn", Models.process("chores", elements.toString()));
    signIn("busy");
    browser.follow("Start a process");
    browser.press("Start", "chores");
    browser.follow("My tasks");
    assertThat(browser.rows()).hasSize(20);

    browser.driver().findElement(By.className("ui-paginator-next")).click();
    await().ignoreExceptions().until(() -> browser.rows().size() == 5);
    photograph("tasks-paged");
    String chore = browser.rows().get(2).substring(0, "Chore 10".length());
    browser.press("Complete", chore);
    assertThat(browser.text()).contains("You completed “" + chore + "”");

    browser.driver().manage().deleteAllCookies();
    browser.leaveBy(browser.driver().findElement(By.className("ui-paginator-next")));
    assertThat(browser.text()).as("after the session has ended").contains("Sign in");
  }

  @Test
  void aModelThatCannotRunIsRefusedWithItsProblems() throws Exception {
    signIn("admin");
    upload(
        "broken.bpmn",
        Models.process("broken", "<startEvent id='start'/>" + Models.flow("start", "nowhere")));
    photograph("models");
    assertThat(browser.text()).contains("was not deployed", "broken.bpmn, line 3", "nowhere");
    assertThat(browser.rows()).noneMatch(row -> row.contains("broken"));

    upload("notes.txt", "Hello");
    assertThat(browser.text()).contains("no model", "notes.txt", "ends in .bpmn");
  }

  @Test
  void aZipIsDeployedAndItsWarningsAreShownWithTheirRemedies() throws Exception {
    String sketch =
        Models.userTask("sketch").replace("<process ", "<process isExecutable='false' ");
    Map<String, String> files = Map.of("审批.bpmn", Models.userTask("zipped"), "sketch.bpmn", sketch);
    signIn("admin");

    upload(zip("legacy.zip", Charset.forName("GBK"), files));
    assertThat(browser.text()).contains("The file names in “legacy.zip” are not in UTF-8");
    upload(zip("Both.ZIP", UTF_8, files));

    photograph("models-warnings");
    assertThat(browser.text())
        .contains(
            "“Both.ZIP” is deployed",
            "Warning for sketch.bpmn, line 3, element “sketch”",
            "set isExecutable=\"true\"");
    assertThat(browser.rows())
        .contains(
            "sketch sketch 1 sketch.bpmn Cannot be started",
            "zipped zipped 1 审批.bpmn Can be started");
    browser.follow("Start a process");
    assertThat(browser.text()).contains("zipped").doesNotContain("sketch");
  }

  @Test
  void delegatedAndSuspendedTasksSayWhatCanBeDone() throws Exception {
    addUser("deputy");
    upload("lent.bpmn", Models.userTask("lent"));
    upload("paused.bpmn", Models.userTask("paused").replace("'ann'", "'deputy'"));
    browser.follow("Start a process");
    browser.press("Start", "lent");
    browser.press("Start", "paused");
    operate("process=lent&delegateTo=deputy");
    signIn("deputy");

    operate("process=paused");
    browser.press("Complete", "paused");
    assertThat(browser.text()).contains("is suspended, so nothing was changed");

    photograph("tasks-held");
    browser.follow("My tasks");
    assertThat(browser.text())
        .contains("Delegated to you by ann", "Its instance is suspended")
        .doesNotContain("Complete");
    browser.press("Hand back", "lent");
    assertThat(browser.text()).contains("back to its owner").doesNotContain("Delegated");
  }

  @Test
  void anAdministratorManagesUsersAndGroups() throws Exception {
    addUser("temp");
    browser.type("User name", "other");
    browser.type("Password", "short");
    browser.press("Add user");
    photograph("users");
    assertThat(browser.text()).contains("A password must have from 8").doesNotContain("is added");

    browser.follow("Groups");
    browser.type("Group id", "auditors");
    browser.press("Add group");
    photograph("groups");
    browser.follow("Users");
    browser.follow("temp");
    browser.choose("Group", "auditors");
    browser.press("Add to group");
    browser.type("New password", "another password");
    browser.press("Set password");
    photograph("user");
    browser.press("Remove");
    assertThat(browser.text()).contains("Removed from the group “auditors”", "In no group yet");

    browser.press("Sign out");
    browser.signIn("temp", "another password");
    Cookie tempsSession = session();
    signIn("admin");
    browser.follow("Users");
    browser.follow("temp");
    browser.pressAndConfirm("Delete user");
    assertThat(browser.rows()).isNotEmpty().doesNotContain("temp");

    browser.driver().manage().addCookie(tempsSession);
    open("tasks.xhtml");
    assertThat(browser.text()).as("for a deleted user").contains("Sign in");
  }

  @Test
  void administratorsPagesAreClosedToOthers() {
    signIn("erin");
    for (String page :
        List.of("models.xhtml", "users.xhtml", "user.xhtml?id=maria", "groups.xhtml")) {
      open(page);
      assertThat(browser.text())
          .endsWith("This page is for administrators.")
          .doesNotContain("maria");
    }
  }

  @Test
  void signingInGivesANewSafeCookieAndReturnsToThePageAskedFor() throws Exception {
    signedOutAt("history.xhtml");
    browser.signIn("erin", "not her password");
    photograph("sign-in");
    assertThat(browser.text()).contains("do not match");
    Cookie before = session();

    browser.signIn(" erin ", DEMO_PASSWORD);

    assertThat(browser.address()).endsWith("/workflow/history.xhtml");
    assertThat(session().getValue()).isNotEqualTo(before.getValue());
    assertThat(
            server
                .address("/workflow/sign-in.xhtml")
                .toURL()
                .openConnection()
                .getHeaderField("Set-Cookie"))
        .containsIgnoringCase("HttpOnly")
        .containsIgnoringCase("SameSite=Lax");
  }

  @Test
  void signingInNeverLeavesTheApplication() {
    signedOutAt("sign-in.xhtml?next=" + URLEncoder.encode("/../elsewhere", UTF_8));
    browser.signIn("erin", DEMO_PASSWORD);

    assertThat(browser.address()).endsWith("/workflow/tasks.xhtml");
  }

  @Test
  void errorsGetAPageOfTheirOwn() throws Exception {
    signedOutAt("nothing-here.xhtml");
    photograph("not-found");
    assertThat(browser.text()).contains("Page not found");

    open("sign-in.xhtml");
    browser.driver().manage().deleteAllCookies();
    browser.signIn("erin", DEMO_PASSWORD);
    assertThat(browser.text()).contains("This page has expired");
  }

  private void signIn(String user) {
    signedOutAt("tasks.xhtml");
    browser.signIn(user, user.equals("admin") ? ADMIN_PASSWORD : DEMO_PASSWORD);
  }

  private void signedOutAt(String page) {
    open("sign-in.xhtml");
    browser.driver().manage().deleteAllCookies();
    open(page);
  }

  private void addUser(String user) {
    signIn("admin");
    browser.follow("Users");
    browser.type("User name", user);
    browser.type("Password", DEMO_PASSWORD);
    browser.press("Add user");
  }

  private void upload(String name, String content) throws IOException {
    upload(Files.writeString(directory.resolve(name), content));
  }

  private void upload(Path file) {
    browser.follow("Models");
    browser.type("Model file", file.toString());
    browser.press("Upload");
  }

  private Path zip(String name, Charset ofNames, Map<String, String> files) throws IOException {
    Path file = directory.resolve(name);
    try (var zip = new ZipOutputStream(Files.newOutputStream(file), ofNames)) {
      for (var entry : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue().getBytes(UTF_8));
      }
    }
    return file;
  }

  private void operate(String query) throws IOException {
    server.address("/operator/task?" + query).toURL().openStream().close();
  }

  private void open(String page) {
    browser.open(server.address("/workflow/" + page));
  }

  private Cookie session() {
    return browser.driver().manage().getCookieNamed("JSESSIONID");
  }

  private void photograph(String name) throws IOException {
    browser.photograph(directory.resolve(name + ".png"));
  }
}
