package org.tokenway.web;

import jakarta.faces.view.ViewScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import org.primefaces.model.LazyDataModel;
import org.tokenway.api.Group;
import org.tokenway.api.GroupQuery;
import org.tokenway.api.IdentityService;
import org.tokenway.api.InvalidArgumentException;

/** Lists, adds and deletes groups. */
@Named("tokenwayGroups")
@ViewScoped
public class GroupsPage implements Serializable {
  private static final long serialVersionUID = 1L;

  @Inject private Feedback feedback;
  @Inject private IdentityService identity;

  private final LazyDataModel<Row> rows = new Paged<>(this::groups, Row::of);
  private String id = "";
  private @Nullable String name;

  /** One group. */
  public record Row(String id, @Nullable String name) implements Serializable {
    static Row of(Group group) {
      return new Row(group.getId(), group.getName());
    }

    public boolean deletable() {
      return !id.equals(IdentityService.ADMIN_GROUP);
    }
  }

  public LazyDataModel<Row> getRows() {
    return rows;
  }

  public String getId() {
    return id;
  }

  public void setId(String id) {
    this.id = id.strip();
  }

  public @Nullable String getName() {
    return name;
  }

  public void setName(@Nullable String name) {
    this.name = Input.orNull(name);
  }

  public @Nullable String add() {
    return feedback.of(
        "groups.added",
        id,
        () -> {
          if (identity.createGroupQuery().groupId(id).count() > 0) {
            throw new InvalidArgumentException(Texts.get("groups.taken", id));
          }
          identity.saveGroup(identity.newGroup(id).withName(name));
        });
  }

  public @Nullable String delete(Row group) {
    return feedback.of("groups.deleted", group.id(), () -> identity.deleteGroup(group.id()));
  }

  private GroupQuery groups() {
    return identity.createGroupQuery().orderByGroupId();
  }
}
