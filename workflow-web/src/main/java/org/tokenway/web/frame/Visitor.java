package org.tokenway.web.frame;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.net.URLDecoder;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.IdentityService;
import org.tokenway.api.NotAllowedException;

/** Who is looking at a page, in which language, and from which time zone. */
@Named("tokenwayVisitor")
@RequestScoped
public class Visitor {
  /** The parameter by which a link changes the language. */
  static final String LANGUAGE = "language";

  private static final String LANGUAGE_COOKIE = "tokenway-language";
  private static final List<Locale> LANGUAGES = List.of(Locale.ENGLISH, Locale.SIMPLIFIED_CHINESE);
  private static final Duration REMEMBERED = Duration.ofDays(365);

  @Inject private IdentityService identity;
  @Inject private HttpServletRequest request;
  private @Nullable Boolean administrator;
  private Locale language = Locale.ENGLISH;
  private ZoneId zone = ZoneId.systemDefault();

  @PostConstruct
  void readPreferences() {
    language =
        Stream.of(
                Stream.ofNullable(request.getParameter(LANGUAGE)).map(Locale::forLanguageTag),
                cookie(LANGUAGE_COOKIE).map(Locale::forLanguageTag),
                Collections.list(request.getLocales()).stream())
            .flatMap(wishes -> wishes)
            .flatMap(Visitor::spoken)
            .findFirst()
            .orElse(language);
    try {
      zone =
          cookie("tokenway-zone")
              .map(id -> ZoneId.of(URLDecoder.decode(id, UTF_8)))
              .findFirst()
              .orElse(zone);
    } catch (DateTimeException | IllegalArgumentException unknownToJava) {
      // The server's zone stands, and each page names it.
    }
  }

  private static Stream<Locale> spoken(Locale wish) {
    return LANGUAGES.stream().filter(known -> known.getLanguage().equals(wish.getLanguage()));
  }

  private Stream<String> cookie(String name) {
    return Stream.ofNullable(request.getCookies())
        .flatMap(Stream::of)
        .filter(cookie -> cookie.getName().equals(name))
        .map(Cookie::getValue);
  }

  /** Returns the language of the texts. */
  public Locale getLanguage() {
    return language;
  }

  /** Returns how the visitor writes numbers and dates: as the browser says, unless overruled. */
  public Locale getLocale() {
    Locale browsers = request.getLocale();
    return spoken(browsers).allMatch(language::equals) ? browsers : language;
  }

  public ZoneId getZone() {
    return zone;
  }

  /** Keeps a language that the visitor has just chosen, for later pages and for mail. */
  void rememberLanguage(HttpServletResponse response) {
    if (request.getParameter(LANGUAGE) != null) {
      var cookie = new Cookie(LANGUAGE_COOKIE, language.toLanguageTag());
      cookie.setPath(request.getContextPath() + "/");
      cookie.setMaxAge((int) REMEMBERED.toSeconds());
      cookie.setHttpOnly(true);
      cookie.setSecure(request.isSecure());
      response.addCookie(cookie);
      if (isSignedIn()) {
        identity.setLocale(getId(), language);
      }
    }
  }

  public boolean isSignedIn() {
    return identity.getAuthenticatedUserId() != null;
  }

  public String getId() {
    String id = identity.getAuthenticatedUserId();
    if (id == null) {
      throw new NotAllowedException("Nobody is signed in");
    }
    return id;
  }

  public boolean is(@Nullable String userId) {
    return getId().equals(userId);
  }

  public boolean isAdministrator() {
    if (administrator == null) {
      administrator =
          isSignedIn() && identity.getGroupIds(getId()).contains(IdentityService.ADMIN_GROUP);
    }
    return administrator;
  }

  /** Ends the session, and goes to a page that asks to sign in again. */
  public String signOut() throws ServletException {
    request.logout();
    request.getSession().invalidate();
    return "/tasks.xhtml?faces-redirect=true";
  }
}
