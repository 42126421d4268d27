package org.tokenway.it.outside;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import org.tokenway.it.support.Models;

/** What users type stays text, wherever it goes. */
class HostileTextIT extends OnSite {
  private static final String TEXT = "<img id=evil src=x> #{1+1} ${2} {0} & 审批 \"q\" 'r'";

  @Test
  void aScriptThatFindsItsWayIntoAPageDoesNotRun() {
    visit("erin", "tasks.xhtml");

    browser
        .driver()
        .executeScript(
            """
        const script = document.createElement('script');
        script.textContent = 'window.ran = true';
        document.body.append(script);
        document.body.insertAdjacentHTML('beforeend', '<button id="evil" onclick="window.ran = true">');
        document.getElementById('evil').click();
        """);

    assertThat(browser.driver().executeScript("return window.ran")).isNull();
    assertThat(browser.errors())
        .hasSize(2)
        .allMatch(error -> error.contains("Content Security Policy"));
  }

  @Test
  void subjectsValuesCommentsAndFileNamesStayTextInPagesHeadersMailAndCsv() {
    String subject = "=1+1 " + TEXT;
    String fileName = "<img id=evil src=x>;a=b 报价.html";
    Request request =
        submit(
            purchaseForm(subject, 10)
                .type("What is it for?", "For " + TEXT)
                .attach("Quote", fileName, "<script>ran = true</script>".getBytes(UTF_8)));
    site.as("maria")
        .form(request.task(), "Comment")
        .type("Add a comment", "@SUM(1) " + TEXT)
        .send();

    visit("maria", request.task());
    assertThat(browser.text()).contains(subject, "For " + TEXT, "@SUM(1) " + TEXT, fileName);
    assertThat(browser.texts("#evil")).isEmpty();
    assertShows("maria", "tasks.xhtml?search=" + URLEncoder.encode(TEXT, UTF_8), subject);
    assertShows("erin", "requests.xhtml", subject);
    assertShows("admin", "instances.xhtml", subject);
    assertShows("admin", request.page(), "For " + TEXT);

    var download = site.as("maria").get(browser.target(fileName)).response();
    assertThat(download.contentType()).startsWith("application/octet-stream");
    assertThat(download.header("X-Content-Type-Options")).isEqualTo("nosniff");
    String disposition = download.header("Content-Disposition");
    assertThat(disposition).matches("attachment; filename\\*=UTF-8''[\\w.%-]+");
    assertThat(URLDecoder.decode(disposition, UTF_8)).endsWith(fileName);

    assertThat(awaitMail("maria", subject)).contains("Content-Type: text/plain");
    assertThat(site.as("erin").get("tokenway/instance-audit?id=" + request.id()).body())
        .contains(",\"'=1+1 <img", ",\"'@SUM(1) <img", "审批 \"\"q\"\"")
        .doesNotContainPattern(",\"?[=@]");
  }

  @Test
  void aUsersNameStaysText() {
    Client.Answer added = newUser(TEXT).type("First name", "Dr " + TEXT).send();
    assertThat(added.text()).contains("The user “" + TEXT + "” is added");
    assertShows("admin", "users.xhtml", "Dr " + TEXT);
    String page = site.as("admin").get("users.xhtml").target(TEXT);
    assertThat(site.as("admin").form(page, "Save").send().text())
        .contains("“" + TEXT + "” are saved");

    Request request = purchase("Name plate", 15);
    site.as("maria").form(request.task(), "Reassign").type("Reassign to", TEXT).send();
    assertShows("erin", request.page(), "With Dr " + TEXT);
  }

  @Test
  void aModelsNamesStayTextInPagesDiagramsAndMail() {
    deploy(
        Models.around(
            "hostile",
            "<userTask id='step' name='&lt;b id=\"evil\"/&gt;&#13;&#10;Bcc: x' activiti:assignee='sam'/>"));
    Client.Answer started = startForm("erin", "hostile").send();
    assertShows("sam", "tasks.xhtml", "<b id=\"evil\"/>");

    String model = site.as("admin").get(started.address()).target("Its model");
    for (String page : List.of(started.address(), model)) {
      Client.Answer diagram =
          site.as("admin").get(site.as("admin").get(page).target("Open by itself"));
      Document svg = Jsoup.parse(diagram.body(), Parser.xmlParser());
      assertThat(svg.text()).contains("<b", "evil");
      assertThat(svg.select("b, script")).isEmpty();
      assertThat(diagram.response().header("Content-Security-Policy"))
          .contains("default-src 'none'", "sandbox");
    }

    assertThat(awaitMail("sam", "evil").lines().takeWhile(line -> !line.isEmpty()))
        .anyMatch(header -> header.startsWith("Subject: ") && header.contains("Bcc: x"))
        .noneMatch(header -> header.startsWith("Bcc"));
  }

  private void assertShows(String user, String page, String text) {
    Client.Answer answer = site.as(user).get(page);
    assertThat(answer.text()).contains(text);
    assertThat(answer.page().select("#evil")).isEmpty();
  }
}
