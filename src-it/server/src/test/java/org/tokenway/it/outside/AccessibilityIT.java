package org.tokenway.it.outside;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.tokenway.it.support.Build;
import org.tokenway.it.support.Models;

/** Has axe-core look at every page. Screenshots are left beside the server's log. */
class AccessibilityIT extends OnSite {
  private static final String CHECK =
      """
      const done = arguments[0];
      const page = document.documentElement;
      axe.run({ resultTypes: ['violations'] }).then(
          found => done([
              ...found.violations.filter(each => ['serious', 'critical'].includes(each.impact))
                  .map(each => each.id + ': ' + each.nodes[0].html),
              ...page.scrollWidth > page.clientWidth ? ['wider than the screen'] : []]),
          failure => done(['axe failed: ' + failure]));
      """;

  private record Visit(String name, @Nullable String user, String address) {}

  @Test
  void noPageHasASeriousFaultAtEitherWidthInEitherLanguage() throws Exception {
    List<Visit> visits = visits();
    assertThat(
            visits.stream()
                .map(
                    visit ->
                        site.address.resolve(visit.address()).getPath().replace("/workflow/", "")))
        .containsAll(pagesOfTheProduct());
    String axe;
    try (InputStream script = getClass().getResourceAsStream("/axe.min.js")) {
      axe = new String(script.readAllBytes(), UTF_8);
    }

    List<String> faults = new ArrayList<>();
    for (String language : List.of("en", "zh-CN")) {
      browser.speak(language);
      for (Visit visit : visits) {
        visit(visit.user() == null ? stranger() : site.as(visit.user()), visit.address());
        assertThat(browser.address()).isEqualTo(site.address.resolve(visit.address()).toString());
        assertThat(browser.texts("html[lang=" + language + "] main").get(0))
            .as(visit.name())
            .doesNotContain("???");
        assertThat(
                browser
                    .driver()
                    .executeScript(
                        "return performance.getEntriesByType('navigation')[0].responseStatus"))
            .as(visit.name())
            .isEqualTo(visit.name().equals("not-found") ? 404L : 200L);
        browser
            .driver()
            .executeScript(
                axe + ";document.querySelectorAll('details').forEach(each => each.open = true)");
        for (int width : List.of(Browser.DESKTOP, Browser.PHONE)) {
          String name = visit.name() + "-" + language + "-" + width;
          browser.resize(width);
          Browser.strings(browser.driver().executeAsyncScript(CHECK))
              .forEach(fault -> faults.add(name + ": " + fault));
          browser.photograph(site.directory.resolve(name + ".png"));
        }
      }
    }
    assertThat(faults).isEmpty();
  }

  private Client stranger() {
    var stranger = new Client(site.address);
    stranger.get("sign-in.xhtml");
    return stranger;
  }

  /** Gives each page something to show. */
  private List<Visit> visits() {
    Client admin = site.as("admin");
    Request request =
        submit(purchaseForm("Ramp for the entrance", 700).attach("Quote", "ramp.pdf", new byte[1]));
    approval(purchase("Lift", 9_000)).send();
    awaitIncident("Lift");
    deploy(Models.userTask("versioned"));
    String model = admin.get(startForm("erin", "versioned").send().address()).target("Its model");
    deploy(Models.userTask("versioned").replace("step", "stage"));
    String migration = admin.get(model).target("Migrate instances");
    String batch = admin.form(migration, "Dry run: Version 2").send().address();
    eventually(() -> assertThat(admin.get(batch).page().select("[data-running=false]")).hasSize(1));

    List<Visit> visits =
        new ArrayList<>(
            List.of(
                new Visit("sign-in", null, "sign-in.xhtml"),
                new Visit("not-found", "erin", "nothing-here.xhtml"),
                new Visit(
                    "start",
                    "erin",
                    site.as("erin").get("processes.xhtml").target("Purchase approval")),
                new Visit("tasks", "maria", "tasks.xhtml?search=Ramp"),
                new Visit("task", "maria", request.task()),
                new Visit("request", "erin", request.page()),
                new Visit("instance", "admin", request.page()),
                new Visit("instances", "admin", "instances.xhtml?search=Ramp"),
                new Visit("requests", "erin", "requests.xhtml?search=Ramp"),
                new Visit("model", "admin", model),
                new Visit("migrate", "admin", migration),
                new Visit("batch", "admin", batch),
                new Visit("user", "admin", "user.xhtml?id=felix")));
    for (String page :
        List.of(
            "processes",
            "account",
            "password",
            "incidents",
            "models",
            "batches",
            "audit",
            "users",
            "groups")) {
      visits.add(new Visit(page, "admin", page + ".xhtml"));
    }
    return visits;
  }

  private static Set<String> pagesOfTheProduct() throws IOException {
    Set<String> pages = new HashSet<>();
    try (InputStream ear = Files.newInputStream(Build.path("ear"))) {
      collectPages(ear, pages);
    }
    assertThat(pages).contains("tasks.xhtml", "sign-in.xhtml");
    return pages;
  }

  private static void collectPages(InputStream archive, Set<String> pages) throws IOException {
    var zip = new ZipInputStream(archive);
    for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
      if (entry.getName().matches(".*workflow-web[^/]*\\.jar|.*\\.war")) {
        collectPages(zip, pages);
      } else if (entry.getName().matches("META-INF/resources/[^/]+\\.xhtml")) {
        pages.add(Path.of(entry.getName()).getFileName().toString());
      }
    }
  }
}
