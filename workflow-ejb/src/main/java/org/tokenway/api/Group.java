package org.tokenway.api;

import org.jspecify.annotations.Nullable;

/** A set of users to whom tasks can be offered. Immutable: {@link #withName} returns a copy. */
public final class Group {
  private final String id;
  private final @Nullable String name;

  public Group(String id) {
    this(id, null);
  }

  private Group(String id, @Nullable String name) {
    this.id = id;
    this.name = name;
  }

  public String getId() {
    return id;
  }

  public @Nullable String getName() {
    return name;
  }

  public Group withName(@Nullable String name) {
    return new Group(id, name);
  }

  @Override
  public String toString() {
    return "Group[" + id + "]";
  }
}
