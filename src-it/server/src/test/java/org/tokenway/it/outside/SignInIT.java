package org.tokenway.it.outside;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Sessions: how they begin, and how they end. */
class SignInIT extends OnSite {
  @Test
  void signingInGivesANewSafeCookie() {
    var erin = new Client(site.address);
    assertThat(erin.get("sign-in.xhtml").response().header("Set-Cookie"))
        .containsIgnoringCase("HttpOnly")
        .containsIgnoringCase("SameSite=Lax");
    visit(erin, "sign-in.xhtml");
    String before = erin.cookie().getValue();

    browser.signIn(" erin ", Site.PASSWORD);

    var after = browser.driver().manage().getCookieNamed("JSESSIONID");
    assertThat(after.getValue()).isNotEqualTo(before);
    assertThat(after.isHttpOnly()).isTrue();
    assertThat(after.getSameSite()).isEqualTo("Lax");
    assertThat(erin.get("tasks.xhtml").address())
        .as("with the earlier id")
        .contains("/sign-in.xhtml");

    browser.press("Sign out");
    browser.driver().manage().addCookie(after);
    open("tasks.xhtml");
    assertThat(browser.address()).as("after signing out").contains("/sign-in.xhtml");
  }

  @Test
  void anExpiredSignInReturnsToTheSamePage() {
    Request request = purchase("Desk lamp", 40);
    open(request.task());
    browser.signIn("maria", Site.PASSWORD);
    assertThat(browser.address()).isEqualTo(request.task());

    browser.tick("Yes");
    browser.driver().manage().deleteCookieNamed("JSESSIONID");
    browser.press("Complete");
    browser.signIn("maria", Site.PASSWORD);

    assertThat(browser.address()).as("after a form was sent").isEqualTo(request.task());
    assertThat(browser.text()).contains("Desk lamp", "Do you approve?").doesNotContain("completed");
  }

  @Test
  void aSignInPageThatHasExpiredSaysSo() {
    Client.Form old =
        new Client(site.address)
            .form("sign-in.xhtml", "Sign in")
            .type("User name", "erin")
            .type("Password", Site.PASSWORD);

    assertThat(old.sendAs(new Client(site.address)).text())
        .contains("open for too long", "Sign in");
  }

  @Test
  void signingInNeverLeavesTheApplication() {
    Client.Form form =
        new Client(site.address).form("sign-in.xhtml?next=%2F..%2Felsewhere", "Sign in");

    assertThat(form.type("User name", "erin").type("Password", Site.PASSWORD).send().address())
        .isEqualTo(site.address + "tasks.xhtml");
  }

  @Test
  void afterFiveWrongPasswordsEvenTheRightOneMustWait() {
    newUser("forgetful").send();
    var client = new Client(site.address);
    for (int i = 0; i < 5; i++) {
      assertThat(client.signIn("forgetful", "guess " + i).text()).contains("do not match");
    }

    Client.Answer sixth = client.signIn("forgetful", Site.PASSWORD);

    assertThat(sixth.status()).isEqualTo(429);
    assertThat(sixth.text()).contains("Too many attempts");
    assertThat(client.get("tasks.xhtml").address()).contains("/sign-in.xhtml");
  }

  @Test
  void changingMyPasswordEndsMyOtherSessions() {
    newUser("careful").send();
    var elsewhere = new Client(site.address);
    assertThat(elsewhere.signIn("careful", Site.PASSWORD).address()).endsWith("/tasks.xhtml");
    visit("careful", "account.xhtml");
    browser.follow("Change password");

    browser.type("Current password", Site.PASSWORD);
    browser.type("New password", "a better password");
    browser.type("New password again", "a better password");
    browser.press("Change password");

    assertThat(browser.text()).contains("Your password is changed", "signed in as “careful”");
    assertThat(elsewhere.get("tasks.xhtml").address()).contains("/sign-in.xhtml");
    assertThat(elsewhere.signIn("careful", "a better password").address()).endsWith("/tasks.xhtml");
  }
}
