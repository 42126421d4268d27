package org.tokenway.web.frame;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.FormFile;
import org.tokenway.api.FormService;
import org.tokenway.api.FormType;
import org.tokenway.api.IdentityService;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.ProcessEngineException;

/** What the visitor has sent: the parameters of the address, and the fields of a form. */
@Named("tokenwayInput")
@RequestScoped
public class Input {
  @Inject private HttpServletRequest request;
  @Inject private FormService forms;
  @Inject private Visitor visitor;
  private final Map<String, String> values = new HashMap<>();

  @PostConstruct
  void read() {
    request.getParameterMap().forEach((name, sent) -> values.put(name, storable(sent[0])));
  }

  private static String storable(String text) {
    return text.replace("\0", "");
  }

  /** Returns what the fields show, so that a form that is refused keeps its input. */
  public Map<String, String> getValues() {
    return values;
  }

  /** Says what a field shows until the visitor sends another value. */
  public void offer(String name, @Nullable String value) {
    if (!isPosted(name)) {
      values.put(name, requireNonNullElse(value, ""));
    }
  }

  public boolean isPosted(String name) {
    return request.getMethod().equals("POST") && request.getParameter(name) != null;
  }

  /** Returns a value without the spaces around it; empty if there is none. */
  public String text(String name) {
    return exact(name).strip();
  }

  public String exact(String name) {
    return requireNonNullElse(values.get(name), "");
  }

  public @Nullable String optional(String name) {
    return text(name).isEmpty() ? null : text(name).replace("\r\n", "\n");
  }

  public String required(String name) {
    String text = optional(name);
    if (text == null) {
      throw new Refusal(name, "field.REQUIRED");
    }
    return text;
  }

  /** Returns a password, as it was typed, if it is long enough. */
  public String newPassword(String name) {
    if (exact(name).length() < IdentityService.MIN_PASSWORD_LENGTH) {
      throw new Refusal(name, "field.TOO_SHORT", IdentityService.MIN_PASSWORD_LENGTH);
    }
    return exact(name);
  }

  /** Reads what a date field sends. */
  public LocalDate date(String name) {
    try {
      return (LocalDate)
          requireNonNull(forms.readValue(FormType.DATE, required(name), visitor.getLocale()));
    } catch (InvalidArgumentException unreadable) {
      throw new Refusal(name, "field.UNREADABLE.DATE");
    }
  }

  /** Returns the values of the boxes of that name that are ticked. */
  public List<String> ticked(String name) {
    return Stream.ofNullable(request.getParameterValues(name))
        .flatMap(Stream::of)
        .map(Input::storable)
        .distinct()
        .toList();
  }

  /** Returns the file that was chosen in a field, if one was. */
  public Optional<FormFile> file(String name) {
    try {
      Part part = request.getPart(name);
      String fileName = part == null ? null : part.getSubmittedFileName();
      return part == null || fileName == null || fileName.isBlank()
          ? Optional.empty()
          : Optional.of(
              new FormFile(storable(fileName), part.getContentType(), part.getInputStream()));
    } catch (IOException | ServletException unreadable) {
      throw new ProcessEngineException("The upload cannot be read", unreadable);
    }
  }
}
