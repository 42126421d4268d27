package org.tokenway.web.people;

import jakarta.enterprise.context.RequestScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.IdentityService;
import org.tokenway.api.User;
import org.tokenway.web.frame.Feedback;
import org.tokenway.web.frame.Input;
import org.tokenway.web.frame.Listing;
import org.tokenway.web.frame.Refusal;

/** Finds users, and adds one. */
@Named("tokenwayUsers")
@RequestScoped
public class UsersPage {
  @Inject private IdentityService identity;
  @Inject private Input input;
  @Inject private Feedback feedback;
  private @Nullable Listing<User> listing;

  public Listing<User> getListing() {
    if (listing == null) {
      listing =
          Listing.of(
              identity.createUserQuery().userMatches(input.text("search")).orderByUserId(),
              input,
              user -> user);
    }
    return listing;
  }

  public void add() {
    feedback.run(
        "users.added",
        input.text("username"),
        () -> {
          String id = input.required("username");
          if (identity.createUserQuery().userId(id).count() > 0) {
            throw new Refusal("username", "users.taken", id);
          }
          identity.createUser(
              UserPage.withDetails(new User(id), input), input.newPassword("password"));
        });
  }
}
