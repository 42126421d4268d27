package org.tokenway.store.row;

import jakarta.persistence.Column;
import jakarta.persistence.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one command did in one instance, or a part of it if that is much. */
@Table(name = "tw_trail")
public class TrailRow extends RootedRow {
  @Column(name = "start_time")
  long startTime;

  @Column(name = "user_id")
  @Nullable String userId;

  @Column(name = "entries")
  byte[] entries = {};

  public @Nullable String userId() {
    return userId;
  }

  public List<TrailEntry> entries() {
    return TrailPage.read(this);
  }
}
