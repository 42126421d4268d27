package org.tokenway.web.frame;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URLEncoder;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Writes the addresses of pages. */
@Named("tokenwayAddresses")
@RequestScoped
public class Addresses {
  @Inject private HttpServletRequest request;

  public String of(String page) {
    return request.getContextPath() + "/" + page + ".xhtml";
  }

  public String of(String page, String id) {
    return of(page) + "?id=" + encode(id);
  }

  public String ofFile(String kind, String id) {
    return request.getContextPath() + "/tokenway/" + kind + "?id=" + encode(id);
  }

  /** Returns the address of this page. Forms are sent to it, so that it survives a sign-in. */
  public String getCurrent() {
    return without(Set.of(Visitor.LANGUAGE));
  }

  /** Returns the address of this page with one parameter changed, at the start of its list. */
  public String with(String name, String value) {
    String rest = without(new HashSet<>(List.of(name, "page", Visitor.LANGUAGE)));
    return rest + (rest.contains("?") ? "&" : "?") + name + "=" + encode(value);
  }

  private String without(Set<String> names) {
    String query =
        Pattern.compile("&")
            .splitAsStream(requireNonNullElse(request.getQueryString(), ""))
            .filter(pair -> !pair.isEmpty() && !names.contains(pair.split("=", 2)[0]))
            .collect(joining("&"));
    return request.getContextPath()
        + request.getServletPath()
        + (query.isEmpty() ? "" : "?" + query);
  }

  private static String encode(String value) {
    return URLEncoder.encode(value, UTF_8);
  }
}
