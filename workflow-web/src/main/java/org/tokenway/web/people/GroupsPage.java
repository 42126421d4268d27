package org.tokenway.web.people;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.Group;
import org.tokenway.api.IdentityService;
import org.tokenway.web.frame.Feedback;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.Listing;
import org.tokenway.web.frame.Refusal;

/** Lists, adds and deletes groups. */
@Named("tokenwayGroups")
@RequestScoped
public class GroupsPage {
  @Inject private IdentityService identity;
  @Inject private Input input;
  @Inject private Feedback feedback;
  private @Nullable Listing<Group> listing;

  public Listing<Group> getListing() {
    if (listing == null) {
      listing = Listing.of(identity.createGroupQuery().orderByGroupId(), input, group -> group);
    }
    return listing;
  }

  public boolean canDelete(Group group) {
    return !group.getId().equals(IdentityService.ADMIN_GROUP);
  }

  public void add() {
    feedback.run(
        "groups.added",
        input.text("groupId"),
        () -> {
          String id = input.required("groupId");
          if (identity.createGroupQuery().groupId(id).count() > 0) {
            throw new Refusal("groupId", "groups.taken", id);
          }
          identity.saveGroup(identity.newGroup(id).withName(input.optional("groupName")));
        });
  }

  public void delete(String groupId) {
    feedback.run("groups.deleted", groupId, () -> identity.deleteGroup(groupId));
  }
}
