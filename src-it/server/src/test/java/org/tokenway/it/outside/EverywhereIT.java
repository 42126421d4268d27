package org.tokenway.it.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.tokenway.it.fixture.backstage.MovedClock;

/** What holds on every page: double clicks, languages, zones, limits and the keyboard. */
class EverywhereIT extends OnSite {
  @Test
  void aDoubleClickActsOnce() throws Exception {
    List<Client.Answer> starts = twiceAtOnce(purchaseForm("Doubled order", 50));
    String request = starts.get(0).address();
    assertThat(starts.get(1).address()).isEqualTo(request).contains("/instance.xhtml");
    assertThat(site.as("erin").get("requests.xhtml?search=Doubled").page().select("tbody tr"))
        .hasSize(1);

    twiceAtOnce(site.as("erin").form(request, "Comment").type("Add a comment", "Urgent, please"));
    assertThat(site.as("erin").get(request).text()).containsOnlyOnce("Urgent, please");

    String task = site.as("maria").get(request).target("Approve the purchase");
    assertThat(twiceAtOnce(site.as("maria").form(task, "Complete").type("No", "false")))
        .allSatisfy(
            answer -> assertThat(answer.address()).as(answer.text()).endsWith("/tasks.xhtml"));
  }

  private static List<Client.Answer> twiceAtOnce(Client.Form form) throws Exception {
    Callable<Client.Answer> click = form::send;
    ExecutorService pool = Executors.newFixedThreadPool(2);
    try {
      List<Future<Client.Answer>> both = pool.invokeAll(List.of(click, click));
      return List.of(both.get(0).get(), both.get(1).get());
    } finally {
      pool.shutdown();
    }
  }

  @Test
  void numbersAreReadAndWrittenAsTheBrowsersLanguageDoes() {
    browser.speak("de-DE");
    visit("erin", site.as("erin").get("processes.xhtml").target("Purchase approval"));
    browser.type("What do you need?", "Schreibtisch");
    browser.type("Total price", "1.234,50");
    browser.press("Submit");

    assertThat(browser.text()).contains("1.234,50");
    Client.Answer inEnglish = site.as("erin").get(browser.address());
    assertThat(inEnglish.text()).contains("1,234.50");
    assertThat(site.purchase(inEnglish.id())).isEqualTo("REQUESTED 1234.50");
  }

  @Test
  void timesAreInTheBrowsersZone() {
    Request request = purchase("Wall clock", 25);
    String trail = site.as("erin").get("tokenway/instance-audit?id=" + request.id()).body();
    var started =
        OffsetDateTime.parse(trail.lines().skip(1).findFirst().orElseThrow().split(",", 2)[0]);

    browser.liveIn("Asia/Tokyo");
    visit("erin", request.page());

    eventually(() -> assertThat(browser.texts("footer").get(0)).contains("Asia/Tokyo"));
    assertThat(browser.text())
        .contains(
            DateTimeFormatter.ofPattern("MMM d, uuuu, h:mm a", Locale.US)
                .format(started.atZoneSameInstant(ZoneId.of("Asia/Tokyo"))));
  }

  @Test
  void aChosenLanguageIsKept() {
    open("sign-in.xhtml");
    browser.follow("简体中文");
    open("sign-in.xhtml");
    assertThat(browser.texts("h1")).containsExactly("登录");
  }

  @Test
  void aFileOverTheLimitGetsAClearMessageAndKeepsTheInput() throws Exception {
    byte[] large = new byte[MovedClock.MAX_ATTACHMENT_BYTES + 1];
    Client.Answer refused =
        purchaseForm("Heavy quote", 10).attach("Quote", "large.pdf", large).send();
    assertThat(refused.text()).contains("This file is too large. The limit is 100 kB.");
    assertThat(refused.page().select("input[value=Heavy quote]")).hasSize(1);

    Request request = purchase("Heavy attachment", 10);
    assertThat(
            site.as("erin")
                .form(request.page(), "Attach")
                .attach("Add a file", "large.pdf", large)
                .send()
                .text())
        .contains("nothing was changed", "100000 bytes");

    // The server would not even read this one, so the browser keeps it back.
    Path huge = site.directory.resolve("huge.pdf");
    try (var sparse = new RandomAccessFile(huge.toFile(), "rw")) {
      sparse.setLength(65 << 20);
    }
    visit("erin", request.page());
    browser.attach("Add a file", huge);
    assertThat(browser.field("Add a file").getDomProperty("validationMessage"))
        .isEqualTo("This file is too large.");
    Files.delete(huge);
  }

  @Test
  void anAddressWithoutAPageSaysSo() {
    Client.Answer answer = site.as("erin").get("nothing-here.xhtml");

    assertThat(answer.status()).isEqualTo(404);
    assertThat(answer.text()).contains("There is no page at this address");
  }

  @Test
  void aDecisionNeedsOnlyTheKeyboard() {
    Request request = purchase("Quiet keyboard", 80);
    visit("maria", "tasks.xhtml");

    tabTo("Skip to the content");
    keys(Keys.ENTER);
    tabTo("Search");
    browser.leaveBy(() -> keys("quiet keyboard", Keys.ENTER));
    tabTo("Approve the purchase");
    browser.leaveBy(() -> keys(Keys.ENTER));
    tabTo("Yes");
    keys(Keys.SPACE);
    tabTo("Comment on your decision");
    keys("No mouse needed");
    tabTo("Complete");
    browser.leaveBy(() -> keys(Keys.ENTER));

    assertThat(site.as("erin").get(request.page()).text())
        .contains("Maria Rossi completed", "Do you approve? Yes", "No mouse needed");
  }

  private void tabTo(String name) {
    List<Object> passed = new ArrayList<>();
    while (!passed.contains(name)) {
      assertThat(passed).as("stops on the way to “%s”", name).hasSizeLessThan(40);
      keys(Keys.TAB);
      passed.add(
          browser
              .driver()
              .executeScript(
                  "const at = document.activeElement; return (at.labels?.[0] ?? at).textContent.trim()"));
    }
  }

  private void keys(CharSequence... keys) {
    new Actions(browser.driver()).sendKeys(keys).perform();
  }
}
