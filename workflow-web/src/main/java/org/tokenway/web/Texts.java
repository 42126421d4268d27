package org.tokenway.web;

import jakarta.faces.context.FacesContext;
import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;

/** The pages' texts, in the language of the current view. */
public final class Texts {
  private Texts() {}

  public static String get(String key, Object... arguments) {
    String text = ResourceBundle.getBundle("org.tokenway.web.texts", locale()).getString(key);
    return new MessageFormat(text, locale()).format(arguments);
  }

  static Locale locale() {
    return FacesContext.getCurrentInstance().getViewRoot().getLocale();
  }
}
