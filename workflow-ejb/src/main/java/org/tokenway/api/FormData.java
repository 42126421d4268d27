package org.tokenway.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A form, as it was when it was read. */
public interface FormData {
  @Nullable String getFormKey();

  /** Returns the readable fields, in the order of the model. */
  List<FormProperty> getFormProperties();
}
