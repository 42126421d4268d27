package org.tokenway.it.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.tokenway.it.support.Models;

/** What requesters and approvers do besides the main story. */
class InboxIT extends OnSite {
  @Test
  void aLongLeaveGoesThroughTheNet() {
    visit("erin", "processes.xhtml");
    browser.follow("Leave request");
    browser.type("Subject", "Summer in Galway");
    browser.pick("First day", LocalDate.of(2040, 7, 2));
    browser.type("Working days", "31");
    browser.press("Submit");
    assertThat(browser.text()).contains("The most that is allowed is 30");
    browser.type("Working days", "10");
    browser.press("Submit");
    String request = browser.address();

    visit("maria", "tasks.xhtml?search=Galway");
    browser.follow("Decide on the leave");
    assertThat(browser.text()).contains("Jul 2, 2040", "Holiday");
    browser.press("Approve");
    visit("sam", "tasks.xhtml?search=Galway");
    browser.follow("Plan the cover");
    browser.press("Complete");

    assertThat(site.as("erin").get(request).text())
        .contains("Sam Okafor completed", "The request has ended");
  }

  @Test
  void aRequesterWithdrawsAndThenCancels() {
    visit("erin", purchase("Espresso machine", 900).page());
    browser.unfold("Withdraw");
    browser.press("Withdraw");
    assertThat(browser.text()).contains("back in your inbox", "With Erin Walsh");
    assertThat(site.as("maria").get("tasks.xhtml?search=Espresso").text())
        .contains("Nothing matches");

    browser.unfold("Cancel the request");
    browser.press("Cancel the request");
    assertThat(site.as("erin").get("requests.xhtml?search=Espresso").page().select("tbody").text())
        .contains("Espresso machine", "Cancelled");
  }

  @Test
  void aLongInboxIsPagedSortedSearchedAndWorkedInBulk() {
    var elements = new StringBuilder("<startEvent id='start'/>");
    for (int i = 10; i < 35; i++) {
      elements.append(
          "<userTask id='t%d' name='Chore %d' activiti:candidateGroups='legal' activiti:priority='%d'/>"
              .formatted(i, i, i + 18));
      elements.append(Models.flow("start", "t" + i));
    }
    deploy(Models.process("chores", elements.toString()));
    startForm("erin", "chores").send();

    visit("lena", "tasks.xhtml");
    browser.choose("Process", "chores");
    browser.press("Show");
    List<String> all = new ArrayList<>(chores());
    assertThat(all).hasSize(20);
    browser.follow("Next");
    all.addAll(chores());
    assertThat(all).as("tasks that came at the same time").hasSize(25).doesNotHaveDuplicates();

    browser.choose("Order", "By name");
    browser.press("Show");
    assertThat(chores()).startsWith("Chore 10", "Chore 11").isSorted();
    browser.choose("Order", "By priority");
    browser.choose("Only", "High priority");
    browser.press("Show");
    assertThat(chores()).containsExactly("Chore 34", "Chore 33");

    browser.tick("Select all");
    browser.press("Claim selected");
    assertThat(browser.text()).contains("2 tasks are now yours");
    browser.follow("Mine");
    browser.choose("Only", "All");
    browser.press("Show");
    assertThat(chores()).containsExactly("Chore 34", "Chore 33");

    browser.follow("My groups’");
    browser.type("Search", "chore 27");
    browser.press("Show");
    assertThat(chores()).containsExactly("Chore 27");
    browser.driver().findElement(By.name("task")).click();
    browser.type("Reassign to", "nobody at all");
    browser.press("Reassign selected");
    assertThat(browser.text()).contains("There is no user “nobody at all”");
    browser.type("Reassign to", "Wei Zhang");
    browser.press("Reassign selected");
    assertThat(site.as("wei").get("tasks.xhtml?process=chores").page().select("tbody a").eachText())
        .containsExactly("Chore 27");
  }

  private List<String> chores() {
    return browser.texts("tbody a");
  }

  @Test
  void aTaskIsClaimedCopiedDelegatedHandedBackAndTakenBack() {
    Request request = purchase("Server rack", 20_000);
    visit("maria", request.task());
    browser.press("Claim");
    browser.press("Give back");
    open(request.task());
    browser.press("Claim");
    browser.unfold("Send a copy");
    browser.type("Copy to", "sam");
    browser.press("Send a copy");
    assertThat(site.as("sam").get("tasks.xhtml?tab=copied").text()).contains("Server rack");
    assertThat(site.as("sam").get(request.task()).text())
        .contains("20,000")
        .doesNotContain("Complete");

    browser.unfold("Delegate");
    browser.type("Delegate to", "wei");
    browser.press("Delegate");
    visit("wei", request.task());
    assertThat(browser.text()).contains("Delegated by Maria Rossi").doesNotContain("Complete");
    browser.tick("Yes");
    browser.press("Hand back");

    visit("maria", request.task());
    browser.press("Complete");
    assertThat(site.as("felix").get("tasks.xhtml?search=rack").text()).contains("Check the budget");
    browser.follow("Done");
    browser.follow("Approve the purchase", "Server rack");
    browser.unfold("Take my decision back");
    browser.press("Take my decision back");
    assertThat(browser.rows()).anyMatch(row -> row.contains("Server rack"));
    assertThat(site.as("felix").get("tasks.xhtml?search=rack").text()).contains("Nothing matches");
  }

  @Test
  void thePageSaysWhichColleagueWasFirst() {
    deploy(
        Models.around(
            "shared",
            "<userTask id='step' name='Water the plants' activiti:candidateUsers='lena,sam,wei'/>"));
    startForm("erin", "shared").send();
    String task = site.as("sam").get("tasks.xhtml").target("Water the plants");
    Client.Form lateClaim = site.as("wei").form(task, "Claim");
    visit("lena", task);

    site.as("sam").form(task, "Claim").send();
    assertThat(lateClaim.send().text()).contains("Sam Okafor was first");
    site.as("sam").form(task, "Complete").send();
    browser.press("Complete");
    assertThat(browser.text()).contains("Sam Okafor was first");
  }
}
