package org.tokenway.it.outside;

import static java.time.temporal.TemporalAdjusters.next;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** One purchase from the request to the audit, in Chromium, as its people would do it. */
class StoryIT extends OnSite {
  private static final String LAPTOPS = "Twelve laptops";

  private final LocalDate today = LocalDate.now(ZoneOffset.UTC);
  private final Instant friday =
      today.with(next(DayOfWeek.FRIDAY)).atTime(10, 0).toInstant(ZoneOffset.UTC);
  private String request;

  @Test
  void laptopsAreAskedForApprovedOrderedAndAudited() throws Exception {
    site.moveClockTo(friday);
    erinAsks();
    mariaReturnsItAndErinResubmits();
    mariaIsRemindedAfterTwoWorkingDaysAndApproves();
    financeApprovesThroughASubstitute();
    legalAddsAColleague();
    theOrderFailsAndIsRetried();
    theModelChangesUnderAnOpenRequest();
    theAuditorSeesWhoApproved();
  }

  private void erinAsks() throws IOException {
    Path quote = file("quote.pdf", "18,600 for twelve");
    visit("erin", "tasks.xhtml");
    browser.follow("New request");
    browser.follow("Purchase approval");
    browser.type("What do you need?", LAPTOPS);
    browser.type("Quantity", "12");
    browser.type("Total price", "a lot");
    browser.pick("Needed by", LocalDate.of(2040, 3, 1));
    browser.attach("Quote", quote);
    browser.press("Submit");
    assertThat(browser.text())
        .contains("Write a number, such as 1,234.50", "choose “quote.pdf” again");
    assertThat(
            Stream.of("What do you need?", "Quantity", "Total price", "Needed by")
                .map(browser::valueOf))
        .containsExactly(LAPTOPS, "12", "a lot", "2040-03-01");

    browser.type("Total price", "18,600.00");
    browser.attach("Quote", quote);
    browser.press("Submit");
    request = browser.address();
    assertThat(browser.text())
        .contains("is submitted", "18,600.00", "Mar 1, 2040", "With Managers");
    assertThat(purchaseRow()).isEqualTo("REQUESTED 18600.00");
  }

  private void mariaReturnsItAndErinResubmits() throws IOException {
    Matcher link =
        Pattern.compile("http\\S+").matcher(awaitMail("maria", LAPTOPS, "Approve the purchase"));
    assertThat(link.find()).as("the mail has a link").isTrue();
    assertThat(link.group()).startsWith(site.address + "task.xhtml?id=");
    visit("maria", link.group());
    assertThat(browser.text()).contains(LAPTOPS, "Erin Walsh");
    assertThat(site.as("maria").get(browser.target("quote.pdf")).body())
        .isEqualTo("18,600 for twelve");
    browser.unfold("Return for changes");
    browser.type("What should change", "Please get a second quote.");
    browser.press("Return for changes");

    visit("erin", "tasks.xhtml");
    browser.follow("Purchase approval", LAPTOPS);
    assertThat(browser.text()).contains("Maria Rossi returned", "Please get a second quote.");
    browser.type("Total price", "17,900");
    browser.attach("Quote", file("second quote.pdf", "17,900 for twelve"));
    browser.press("Resubmit");
    browser.follow("My requests");
    assertThat(browser.rows())
        .filteredOn(row -> row.contains(LAPTOPS))
        .singleElement()
        .asString()
        .contains("Approve the purchase, since");
  }

  private void mariaIsRemindedAfterTwoWorkingDaysAndApproves() {
    site.moveClockTo(friday.plus(Duration.ofDays(4)).minus(Duration.ofMinutes(30)));
    // Jobs are taken earliest first, so a reminder that was due would come before this mail.
    purchase("Whiteboard", 90);
    awaitMail("maria", "Whiteboard");
    assertThat(site.as("erin").get(request).text()).doesNotContain("sent a reminder");
    assertThat(site.mailTo("maria"))
        .noneMatch(mail -> mail.contains(LAPTOPS) && mail.contains("Reminder"));

    site.moveClockTo(friday.plus(Duration.ofDays(4)).plus(Duration.ofMinutes(30)));
    awaitMail("maria", LAPTOPS, "Reminder");
    visit("maria", "tasks.xhtml?only=high");
    browser.follow("Approve the purchase", LAPTOPS);
    assertThat(browser.text()).contains("17,900", "second quote.pdf", "sent a reminder");
    browser.tick("Yes");
    browser.type("Comment on your decision", "Fine now.");
    browser.press("Complete");
  }

  private void financeApprovesThroughASubstitute() {
    visit("felix", "tasks.xhtml");
    browser.follow("Felix Braun");
    browser.type("Substitute", "sam okafor");
    browser.pick("First day", today);
    browser.pick("Last day", today.plusWeeks(3));
    browser.press("Set substitute");
    assertThat(browser.text()).contains("Sam Okafor stands in");

    visit("sam", "tasks.xhtml");
    browser.follow("Check the budget", LAPTOPS);
    assertThat(browser.text())
        .as("the application's own Facelet, and earlier decisions")
        .contains("Ordered so far", "Fine now.");
    browser.choose("Cost centre", "4100 Engineering");
    browser.press("Approve");
    assertThat(site.as("felix").form("account.xhtml", "Remove substitute").send().text())
        .contains("The substitute is removed");
  }

  private void legalAddsAColleague() {
    visit("lena", "tasks.xhtml");
    browser.follow("Check the contract", LAPTOPS);
    browser.unfold("Add a signer");
    browser.type("Signer", "wei");
    browser.press("Add a signer");
    browser.press("Approve");
    assertThat(site.as("erin").get(request).text()).contains("With Wei Zhang");

    visit("wei", "tasks.xhtml");
    browser.follow("Check the contract", LAPTOPS);
    browser.press("Approve");
  }

  private void theOrderFailsAndIsRetried() {
    awaitIncident(LAPTOPS);
    assertThat(purchaseRow()).isEqualTo("REQUESTED 17900.00");
    visit("admin", "tasks.xhtml");
    browser.follow("Operation");
    browser.follow("Incidents");
    assertThat(browser.rows())
        .anyMatch(row -> row.contains(LAPTOPS) && row.contains("order service did not answer"));
    browser.type("Reason for retrying", "The supplier is back");
    browser.press("Retry", LAPTOPS);
    eventually(() -> assertThat(purchaseRow()).isEqualTo("ORDERED 17900.00"));

    visit("erin", request);
    assertThat(browser.text())
        .contains("Sam Okafor (for Felix Braun) approved", "The request has ended");
  }

  private void theModelChangesUnderAnOpenRequest() throws IOException {
    Request open = purchase("Conference chairs", 800);
    visit("admin", open.page());
    browser.follow("Its model");
    String oldModel = browser.address();
    String changed =
        site.as("admin")
            .get(browser.target("Download the file"))
            .body()
            .replace("id=\"legal\"", "id=\"law\"")
            .replace("Ref=\"legal\"", "Ref=\"law\"")
            .replace("Place the order", "Send the order");
    browser.follow("Models");
    browser.attach("Model file", file("purchase.bpmn", changed));
    browser.press("Upload");
    assertThat(browser.text()).contains("“purchase.bpmn” is deployed");

    open(oldModel);
    assertThat(browser.rows()).anyMatch(row -> row.startsWith("Check the contract"));
    browser.follow("Migrate instances");
    browser.choose("Check the contract", "Check the contract");
    browser.press("Dry run: Version 2");
    awaitBatch("can move, 0 cannot");
    assertThat(site.as("admin").get(open.page()).target("Its model"))
        .as("after a dry run")
        .isEqualTo(oldModel);
    browser.type("Reason", "New purchasing rules");
    browser.press("Migrate");
    awaitBatch("moved, 0 left behind");
    assertThat(site.as("admin").get(oldModel).text()).contains("Running instances: 0");

    approval(open).send();
    eventually(() -> assertThat(site.purchase(open.id())).startsWith("ORDERED"));
    open(open.page());
    assertThat(browser.text()).contains("New purchasing rules", "Send the order", "has ended");
  }

  /** The page follows the progress by itself. */
  private void awaitBatch(String counts) {
    eventually(
        () ->
            assertThat(browser.texts("#progress[data-running=false]"))
                .singleElement()
                .asString()
                .contains(counts));
    assertThat(browser.driver().executeScript("return document.querySelector('progress').value"))
        .isEqualTo(100L);
  }

  private void theAuditorSeesWhoApproved() {
    visit("admin", request);
    String ofRequest = site.as("admin").get(browser.target("Download the audit trail")).body();
    String ofProcess = site.as("admin").get("tokenway/audit?process=purchase&from=" + today).body();

    assertThat(List.of(ofRequest, ofProcess))
        .allSatisfy(
            csv ->
                assertThat(
                        csv.lines().filter(line -> line.contains(LAPTOPS)).collect(joining("\n")))
                    .containsPattern("Approve the purchase,complete,maria,.*Fine now")
                    .contains(
                        "Check the budget,vote,sam,felix,,true",
                        "Check the contract,vote,lena,,,true",
                        "Check the contract,vote,wei,,,true",
                        "Please get a second quote.",
                        "The supplier is back"));
  }

  private String purchaseRow() {
    return site.purchase(request.substring(request.indexOf('=') + 1));
  }
}
