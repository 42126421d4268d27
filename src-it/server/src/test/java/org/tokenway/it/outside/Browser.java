package org.tokenway.it.outside;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;
import org.tokenway.it.support.Build;

/** Uses the pages in Chromium as a person would: by labels, button texts and table rows. */
final class Browser implements AutoCloseable {
  static final int DESKTOP = 1280;
  static final int PHONE = 375;

  /** Finds the first visible element with a text, in a row that has another. */
  private static final String FIND =
      """
      const [selector, text, inRow] = arguments;
      const words = element => element.textContent.replace(/\\s+/g, ' ').replace(/ \\*$/, '').trim();
      const found = [...document.querySelectorAll(selector)].find(each =>
          each.checkVisibility() && words(each) === text && (!inRow || each.closest('tr, li')?.textContent.includes(inRow)));
      return found?.control ?? found;
      """;

  /** Is null until the next page has loaded, and then lists what it names on other hosts. */
  private static final String ARRIVED =
      """
      return window.oldPage || document.readyState != 'complete' ? null : [
          ...performance.getEntriesByType('resource').map(entry => entry.name),
          ...[...document.querySelectorAll('[src], link[href]')].map(element => element.src ?? element.href)]
          .filter(address => !address.startsWith(location.origin + '/') && !address.startsWith('data:'));
      """;

  private final ChromeDriver driver;

  Browser() {
    var options =
        new ChromeOptions().setBinary(program("chromium", "chromium-browser", "google-chrome"));
    options.addArguments(
        "--headless",
        "--window-size=1280,800",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-dev-shm-usage",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    options.setExperimentalOption(
        "prefs",
        Map.of(
            "credentials_enable_service", false,
            "profile.password_manager_leak_detection", false,
            "autofill.profile_enabled", false));
    if ("root".equals(System.getProperty("user.name"))) {
      options.addArguments("--no-sandbox");
    }
    var logs = new LoggingPreferences();
    logs.enable(LogType.BROWSER, Level.SEVERE);
    options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver"))
                .build(),
            options);
    reset();
  }

  /** Becomes an American's desktop browser in UTC, without cookies. */
  void reset() {
    forgetCookies();
    speak("en-US");
    liveIn("UTC");
    resize(DESKTOP);
  }

  void speak(String language) {
    driver.executeCdpCommand(
        "Emulation.setUserAgentOverride",
        Map.of("userAgent", "Chromium", "acceptLanguage", language));
  }

  void liveIn(String zone) {
    driver.executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", zone));
  }

  void resize(int width) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 1000, "deviceScaleFactor", 1, "mobile", false));
  }

  void forgetCookies() {
    driver.executeCdpCommand("Network.clearBrowserCookies", Map.of());
  }

  void setCookie(URI site, String name, String value) {
    driver.executeCdpCommand(
        "Network.setCookie",
        Map.of("url", site.toString(), "path", site.getPath(), "name", name, "value", value));
  }

  void open(URI address) {
    driver.get(address.toString());
    awaitNextPage();
  }

  void reload() {
    leaveBy(() -> driver.navigate().refresh());
  }

  String address() {
    return driver.getCurrentUrl();
  }

  /** Fills in the sign-in page, which must be open. */
  void signIn(String user, String password) {
    type("User name", user);
    type("Password", password);
    press("Sign in");
  }

  void type(String label, String text) {
    WebElement field = field(label);
    field.clear();
    field.sendKeys(text);
  }

  /** The keys that a date field takes depend on the machine's language. */
  void pick(String label, LocalDate day) {
    driver.executeScript("arguments[0].value = arguments[1]", field(label), day.toString());
  }

  void attach(String label, Path file) {
    field(label).sendKeys(file.toString());
  }

  void choose(String label, String option) {
    field(label).findElement(By.xpath("option[.='" + option + "']")).click();
  }

  void tick(String label) {
    field(label).click();
  }

  void unfold(String summary) {
    find("summary", summary, "").click();
  }

  String valueOf(String label) {
    return field(label).getDomProperty("value");
  }

  void follow(String link) {
    follow(link, "");
  }

  void follow(String link, String inRow) {
    leaveBy(find("a", link, inRow)::click);
  }

  String target(String link) {
    return find("a", link, "").getDomProperty("href");
  }

  void press(String button) {
    press(button, "");
  }

  void press(String button, String inRow) {
    leaveBy(find("button", button, inRow)::click);
  }

  void pressAndConfirm(String button) {
    leaveBy(
        () -> {
          find("button", button, "").click();
          driver.switchTo().alert().accept();
        });
  }

  /** Returns what the page says, with single spaces between its words. */
  String text() {
    return String.join(" ", texts("main"));
  }

  List<String> rows() {
    return texts("main tbody tr");
  }

  List<String> texts(String selector) {
    return strings(
        driver.executeScript(
            "return [...document.querySelectorAll(arguments[0])].map(each => each.innerText.replace(/\\s+/g, ' ').trim())",
            selector));
  }

  /** Returns the console's errors since the last call, but for a page's own status code. */
  List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .filter(
            message ->
                !message.matches(
                    "\\S+/workflow/[\\w-]+\\.xhtml\\S* - Failed to load resource.* status of 4.*"))
        .toList();
  }

  void photograph(Path file) throws IOException {
    Files.write(file, driver.getScreenshotAs(OutputType.BYTES));
  }

  ChromeDriver driver() {
    return driver;
  }

  /** Does something, and waits until the next page has loaded. */
  void leaveBy(Runnable action) {
    driver.executeScript("window.oldPage = true");
    action.run();
    awaitNextPage();
  }

  private void awaitNextPage() {
    Object outside =
        await()
            .atMost(Duration.ofMinutes(1))
            .pollInSameThread()
            .pollDelay(Duration.ZERO)
            .pollInterval(Duration.ofMillis(20))
            .ignoreExceptionsInstanceOf(WebDriverException.class)
            .until(() -> driver.executeScript(ARRIVED), Objects::nonNull);
    assertThat(strings(outside)).as("what the page loads from other hosts").isEmpty();
  }

  @Override
  public void close() {
    driver.quit();
  }

  WebElement field(String label) {
    return find("label", label, "");
  }

  private WebElement find(String selector, String text, String inRow) {
    if (driver.executeScript(FIND, selector, text, inRow) instanceof WebElement found) {
      return found;
    }
    throw new AssertionError(
        "No %s “%s” %s at %s: %s".formatted(selector, text, inRow, address(), text()));
  }

  static List<String> strings(Object list) {
    return ((List<?>) list).stream().map(String.class::cast).toList();
  }

  private static File program(String... names) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(directory -> Stream.of(names).map(name -> new File(directory, name)))
        .filter(File::canExecute)
        .findFirst()
        .orElseGet(
            () ->
                Assumptions.abort(
                    Build.missing("The browser tests need " + names[0] + " on the PATH")));
  }
}
