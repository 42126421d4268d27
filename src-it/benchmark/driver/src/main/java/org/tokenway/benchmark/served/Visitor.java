package org.tokenway.benchmark.served;

import static java.net.HttpURLConnection.HTTP_MOVED_TEMP;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import org.tokenway.benchmark.workload.Check;

/** A user who has signed in over HTTP. An answer with an unexpected status ends the run. */
final class Visitor {
  private static final String BOUNDARY = "next-field";

  private final URI site;
  private final HttpClient client =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .cookieHandler(new CookieManager())
          .build();

  Visitor(URI site, String user, String password) {
    this.site = site;
    Page page = get("sign-in.xhtml");
    post(
        page.address(),
        page.fill("signInForm", Map.of("User name", user, "Password", password), "send"),
        HTTP_MOVED_TEMP);
  }

  Page get(String address) {
    return send(address, HttpRequest.newBuilder(), HTTP_OK);
  }

  /** Sends a form that could carry files, and does not follow it to the next page. */
  Page submit(Page page, Map<String, String> fields) {
    String body =
        fields.entrySet().stream()
            .map(
                field ->
                    "--%s\r\nContent-Disposition: form-data; name=\"%s\"\r\n\r\n%s\r\n"
                        .formatted(BOUNDARY, field.getKey(), field.getValue()))
            .collect(joining("", "", "--" + BOUNDARY + "--\r\n"));
    return send(
        page.address(),
        posting("multipart/form-data; boundary=" + BOUNDARY, body),
        HTTP_MOVED_TEMP);
  }

  /** Calls the benchmark's servlet. */
  String call(String operation, Map<String, ?> parameters) {
    return post("benchmark/" + operation, parameters, HTTP_OK).text();
  }

  private Page post(String address, Map<String, ?> fields, int status) {
    String body =
        fields.entrySet().stream()
            .map(
                field ->
                    field.getKey()
                        + "="
                        + URLEncoder.encode(String.valueOf(field.getValue()), UTF_8))
            .collect(joining("&"));
    return send(address, posting("application/x-www-form-urlencoded", body), status);
  }

  private static HttpRequest.Builder posting(String type, String body) {
    return HttpRequest.newBuilder()
        .header("Content-Type", type)
        .POST(HttpRequest.BodyPublishers.ofString(body));
  }

  private Page send(String address, HttpRequest.Builder builder, int status) {
    HttpRequest request =
        builder.uri(site.resolve(address)).header("Accept-Language", "en-US").build();
    try {
      long start = System.nanoTime();
      HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
      double millis = (System.nanoTime() - start) / 1e6;
      Check.equal("The status of " + address, status, response.statusCode());
      return new Page(address, response.body(), millis);
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(address, e);
    }
  }
}
