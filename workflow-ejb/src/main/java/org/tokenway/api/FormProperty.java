package org.tokenway.api;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One field of a form, with its value. */
public interface FormProperty {
  String getId();

  /** Returns the label or, if the model gives none, the id. */
  String getName();

  FormType getType();

  /** Returns the value as text that a submission without a locale reads back as the same. */
  @Nullable String getValue();

  /** Returns the value as an object of its type's class. */
  @Nullable Object getTypedValue();

  boolean isRequired();

  boolean isWritable();

  /** Returns the labels of a choice by their ids, in the order of the model. */
  Map<String, String> getOptions();

  /** Returns the rules that a value must meet, such as {@code min}, with their arguments. */
  Map<String, String> getConstraints();
}
