package org.tokenway.store;

import java.util.Map;
import java.util.UUID;
import org.eclipse.persistence.sessions.SessionCustomizer;
import org.tokenway.store.sql.Database;

/** The one class that refers to EclipseLink, and is loaded only where that is the provider. */
final class EclipseLinkSettings {
  private EclipseLinkSettings() {}

  static Map<String, Object> of(Database database) {
    SessionCustomizer schema =
        session -> database.quotedSchema().ifPresent(session.getLogin()::setTableQualifier);
    return Map.of(
        "eclipselink.session-name", "tokenway-" + UUID.randomUUID(),
        "eclipselink.session.customizer", schema,
        "eclipselink.target-database", database.dialect().platform(),
        "eclipselink.weaving", "false",
        "eclipselink.deploy-on-startup", "true",
        "eclipselink.jdbc.batch-writing", "JDBC",
        "eclipselink.persistence-context.flush-mode", "COMMIT",
        "eclipselink.persistence-context.persist-on-commit", "false",
        // Every failure reaches the caller as an exception.
        "eclipselink.logging.level", "OFF");
  }
}
