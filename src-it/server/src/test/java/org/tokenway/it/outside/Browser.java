package org.tokenway.it.outside;

import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.tokenway.it.support.Build;

/** Uses the pages in Chromium as a person would: by labels, button texts and table rows. */
final class Browser implements AutoCloseable {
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
        "--disable-dev-shm-usage");
    if ("root".equals(System.getProperty("user.name"))) {
      options.addArguments("--no-sandbox");
    }
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver"))
                .build(),
            options);
  }

  void open(URI address) {
    driver.get(address.toString());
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

  void choose(String label, String option) {
    field(label).findElement(By.xpath("option[.='" + option + "']")).click();
  }

  void follow(String link) {
    leaveBy(driver.findElement(By.linkText(link)));
  }

  void press(String button) {
    leaveBy(driver.findElement(By.xpath(button(button))));
  }

  /** Presses a button in the first row of the table that has that text. */
  void press(String button, String inRow) {
    leaveBy(driver.findElement(By.xpath("//tr[contains(., '" + inRow + "')]" + button(button))));
  }

  void pressAndConfirm(String button) {
    driver.executeScript("window.oldPage = true");
    driver.findElement(By.xpath(button(button))).click();
    driver.switchTo().alert().accept();
    awaitNextPage();
  }

  String text() {
    return driver.findElement(By.tagName("main")).getText();
  }

  List<String> rows() {
    return driver.findElements(By.cssSelector("tbody tr[data-ri]")).stream()
        .map(WebElement::getText)
        .toList();
  }

  void photograph(Path file) throws IOException {
    Files.write(file, driver.getScreenshotAs(OutputType.BYTES));
  }

  ChromeDriver driver() {
    return driver;
  }

  /** Clicks, and waits until the next page has loaded. */
  void leaveBy(WebElement control) {
    driver.executeScript("window.oldPage = true");
    control.click();
    awaitNextPage();
  }

  private void awaitNextPage() {
    await()
        .atMost(Duration.ofMinutes(1))
        .pollInSameThread()
        .ignoreExceptionsInstanceOf(WebDriverException.class)
        .until(
            () ->
                (Boolean)
                    driver.executeScript(
                        "return !window.oldPage && document.readyState == 'complete'"));
  }

  @Override
  public void close() {
    driver.quit();
  }

  private WebElement field(String label) {
    return driver.findElement(By.xpath("//*[@id=//label[.='" + label + "']/@for]"));
  }

  private static String button(String text) {
    return "//button[normalize-space()='" + text + "']";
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
