package org.tokenway.web.frame;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.text.MessageFormat;
import java.util.ResourceBundle;

/** The pages' texts, in the visitor's language. */
@Named("tokenwayTexts")
@RequestScoped
public class Texts {
  @Inject private Visitor visitor;

  /** Returns them all. The server's own language plays no part. */
  public ResourceBundle getAll() {
    return ResourceBundle.getBundle(
        "org.tokenway.web.texts",
        visitor.getLanguage(),
        ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
  }

  public String get(String key, Object... arguments) {
    return new MessageFormat(getAll().getString(key), visitor.getLocale()).format(arguments);
  }

  /** Does the same as {@link #get} for pages, since not every expression language takes varargs. */
  public String with(String key, Object argument) {
    return get(key, argument);
  }

  public String with(String key, Object first, Object second) {
    return get(key, first, second);
  }
}
