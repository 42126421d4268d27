package org.tokenway.web.frame;

import static java.util.Objects.requireNonNull;

import jakarta.faces.component.FacesComponent;
import jakarta.faces.component.UIComponent;
import jakarta.faces.component.UIComponentBase;
import jakarta.faces.context.FacesContext;
import jakarta.faces.context.ResponseWriter;
import jakarta.faces.context.ResponseWriterWrapper;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Gives its {@code nonce} to the scripts that the components inside it write. PrimeFaces' own
 * switch for that would change every page of the application.
 */
@FacesComponent("org.tokenway.TrustedScripts")
public class TrustedScripts extends UIComponentBase {
  @Override
  public String getFamily() {
    return "org.tokenway";
  }

  @Override
  public boolean getRendersChildren() {
    return true;
  }

  @Override
  public void encodeChildren(FacesContext context) throws IOException {
    ResponseWriter plain = context.getResponseWriter();
    Object nonce = requireNonNull(getAttributes().get("nonce"));
    context.setResponseWriter(
        new ResponseWriterWrapper(plain) {
          @Override
          public void startElement(String name, UIComponent component) throws IOException {
            super.startElement(name, component);
            if (name.equals("script")) {
              writeAttribute("nonce", nonce, null);
            }
          }

          @Override
          public void writeAttribute(String name, Object value, @Nullable String property)
              throws IOException {
            // The policy objects even to the empty handler that PrimeFaces gives its buttons.
            if (!(name.equals("onclick") && "".equals(value))) {
              super.writeAttribute(name, value, property);
            }
          }
        });
    try {
      super.encodeChildren(context);
    } finally {
      context.setResponseWriter(plain);
    }
  }
}
