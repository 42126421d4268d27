package org.tokenway.web.work;

import static java.util.Objects.requireNonNullElse;

import jakarta.faces.application.ResourceHandler;
import jakarta.faces.application.ResourceHandlerWrapper;
import jakarta.faces.application.ViewResource;
import jakarta.faces.context.FacesContext;
import java.net.URL;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the Facelet that a form's key names: among the pages of the WAR, or else on the class path,
 * where an EAR's other modules can put it.
 */
public class OwnForms extends ResourceHandlerWrapper {
  /** No address reaches what is below WEB-INF. */
  private static final String ON_CLASS_PATH = "/WEB-INF/tokenway/classpath/";

  private static final Pattern FACELET =
      Pattern.compile("/?((?:[\\p{L}\\p{N}_-]++/)*+[\\p{L}\\p{N}_-]++\\.xhtml)");

  public OwnForms(ResourceHandler wrapped) {
    super(wrapped);
  }

  /** Returns null for a key that names no Facelet, such as one meant for another engine's pages. */
  static @Nullable String find(@Nullable String formKey) {
    Matcher path = FACELET.matcher(requireNonNullElse(formKey, "").strip());
    if (!path.matches()) {
      return null;
    }
    FacesContext context = FacesContext.getCurrentInstance();
    return Stream.of("/", ON_CLASS_PATH)
        .map(place -> place + path.group(1))
        .filter(
            name ->
                context.getApplication().getResourceHandler().createViewResource(context, name)
                    != null)
        .findFirst()
        .orElse(null);
  }

  @Override
  public @Nullable ViewResource createViewResource(FacesContext context, String name) {
    if (!name.startsWith(ON_CLASS_PATH)) {
      return super.createViewResource(context, name);
    }
    URL found =
        Thread.currentThread()
            .getContextClassLoader()
            .getResource(name.substring(ON_CLASS_PATH.length()));
    return found == null
        ? null
        : new ViewResource() {
          @Override
          public URL getURL() {
            return found;
          }
        };
  }
}
