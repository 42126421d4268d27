package org.tokenway.it.outside;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpCookie;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.Connection;
import org.jsoup.Jsoup;
import org.jsoup.helper.HttpConnection;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.FormElement;

/** One session without a browser: quick, and able to send what no page would. */
final class Client {
  private final URI site;
  private final Connection session =
      Jsoup.newSession()
          .ignoreHttpErrors(true)
          .ignoreContentType(true)
          .timeout(60_000)
          .header("Accept-Language", "en-US");

  Client(URI site) {
    this.site = site;
  }

  /** What a request has led to, after any redirects. */
  record Answer(Connection.Response response, Document page) {
    int status() {
      return response.statusCode();
    }

    String address() {
      return response.url().toString();
    }

    String id() {
      return address().substring(address().indexOf("id=") + "id=".length());
    }

    String text() {
      return page.select("main").text();
    }

    String body() {
      return response.body();
    }

    /** Returns where the first link with that text leads. */
    String target(String link) {
      return first(page, "a", link).absUrl("href");
    }
  }

  /** A form of a page, to be sent by one of its buttons. */
  final class Form {
    private final FormElement form;
    private final Map<String, String> values = new LinkedHashMap<>();
    private final List<Connection.KeyVal> files = new ArrayList<>();
    private String action;

    private Form(Element button) {
      form = (FormElement) button.closest("form");
      action = form.absUrl("action");
      form.formData().forEach(field -> values.put(field.key(), field.value()));
      values.put(button.attr("name"), button.attr("value"));
    }

    Form type(String label, String value) {
      return set(nameOf(label), value);
    }

    Form attach(String label, String fileName, byte[] content) {
      without(nameOf(label));
      files.add(
          HttpConnection.KeyVal.create(nameOf(label), fileName, new ByteArrayInputStream(content)));
      return this;
    }

    Form set(String name, String value) {
      values.put(name, value);
      return this;
    }

    Form without(String name) {
      values.remove(name);
      return this;
    }

    Form to(String address) {
      action = address;
      return this;
    }

    Answer send() {
      return sendAs(Client.this);
    }

    Answer sendAs(Client sender) {
      Connection request = sender.request(action).method(Connection.Method.POST).data(values);
      files.forEach(request.request()::data);
      return answer(request.header("Content-Type", form.attr("enctype")));
    }

    private String nameOf(String label) {
      return form.getElementById(first(form, "label", label).attr("for")).attr("name");
    }
  }

  Answer get(String address) {
    return answer(request(address));
  }

  Form form(String address, String button) {
    return new Form(first(get(address).page(), "button", button));
  }

  Answer signIn(String user, String password) {
    return form("sign-in.xhtml", "Sign in")
        .type("User name", user)
        .type("Password", password)
        .send();
  }

  /** Returns the ticket of one of this session's own pages. */
  String ticket() {
    return get("account.xhtml").page().selectFirst("[name=ticket]").val();
  }

  HttpCookie cookie() {
    return session.cookieStore().getCookies().stream()
        .filter(cookie -> cookie.getName().equals("JSESSIONID"))
        .findFirst()
        .orElseThrow();
  }

  private Connection request(String address) {
    return session.newRequest(site.resolve(address).toString());
  }

  private static Answer answer(Connection request) {
    try {
      Connection.Response response = request.execute();
      return new Answer(response, Jsoup.parse(response.body(), response.url().toString()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Element first(Element within, String tag, String text) {
    return within.select(tag).stream()
        .filter(each -> each.text().equals(text) || each.ownText().equals(text))
        .findFirst()
        .orElseThrow(
            () -> new AssertionError("No %s “%s” in: %s".formatted(tag, text, within.text())));
  }
}
