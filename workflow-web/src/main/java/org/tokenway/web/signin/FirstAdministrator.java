package org.tokenway.web.signin;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Optional;
import org.tokenway.api.IdentityService;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.spi.Settings;

/** Creates the user {@code admin} while there is no administrator. No password is built in. */
@ApplicationScoped
class FirstAdministrator {
  private static final String ID = "admin";
  private static final int PASSWORD_BYTES = 15;
  private static final System.Logger LOG = System.getLogger(FirstAdministrator.class.getName());

  @Inject private IdentityService identity;

  @Inject
  private FirstAdministrator self; // Only a call through the container begins a transaction.

  void createIfMissing() {
    if (!isMissing()) {
      return;
    }
    Optional<String> configured = Settings.get("tokenway.admin.password");
    String password = configured.orElseGet(FirstAdministrator::randomPassword);
    try {
      self.create(password);
    } catch (RuntimeException e) {
      if (isMissing()) {
        String source = configured.isPresent() ? " with TOKENWAY_ADMIN_PASSWORD" : "";
        throw new ProcessEngineException(
            "Cannot create the first administrator" + source + ": " + e.getMessage(), e);
      }
      return; // Another node was first, and shows its own password.
    }
    LOG.log(
        System.Logger.Level.WARNING,
        configured.isPresent()
            ? "Created the administrator 'admin' with the password in TOKENWAY_ADMIN_PASSWORD"
            : "Created the administrator 'admin' with the password "
                + password
                + " (shown only this once; change it after signing in)");
  }

  /** One transaction, so that a crash cannot leave the user without the group. */
  @Transactional
  void create(String password) {
    identity.runAsSystem(
        () -> {
          identity.createUser(identity.newUser(ID), password);
          if (identity.createGroupQuery().groupId(IdentityService.ADMIN_GROUP).count() == 0) {
            identity.saveGroup(
                identity.newGroup(IdentityService.ADMIN_GROUP).withName("Administrators"));
          }
          identity.createMembership(ID, IdentityService.ADMIN_GROUP);
        });
  }

  private boolean isMissing() {
    return identity.runAsSystem(
        () ->
            identity.createUserQuery().userId(ID).count() == 0
                && identity.createUserQuery().memberOfGroup(IdentityService.ADMIN_GROUP).count()
                    == 0);
  }

  private static String randomPassword() {
    byte[] bytes = new byte[PASSWORD_BYTES];
    new SecureRandom().nextBytes(bytes);
    return Base64.getUrlEncoder().encodeToString(bytes);
  }
}
