package org.tokenway.store.row;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Group;

/** A group. */
@Entity
@Table(name = "tw_group")
public class GroupRow {
  @Id
  @Column(name = "id")
  String id = "";

  @Column(name = "name")
  @Nullable String name;

  public static GroupRow of(Group group) {
    var row = new GroupRow();
    row.id = group.getId();
    row.name = group.getName();
    return row;
  }

  public Group toGroup() {
    return new Group(id).withName(name);
  }
}
