package org.tokenway.store;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.eclipse.persistence.sessions.Session;
import org.tokenway.store.sql.Database;

/** What is particular to EclipseLink. It is loaded only where that is the provider. */
final class EclipseLinkSettings {
  private EclipseLinkSettings() {}

  static Map<String, Object> of(Database database) {
    Consumer<Session> schema =
        session -> database.quotedSchema().ifPresent(session.getLogin()::setTableQualifier);
    return Map.of(
        "eclipselink.session-name",
        "tokenway-" + UUID.randomUUID(),
        "eclipselink.session.customizer",
        asCustomizer(schema),
        "eclipselink.target-database",
        database.dialect().platform(),
        "eclipselink.weaving",
        "false",
        "eclipselink.deploy-on-startup",
        "true",
        // Every failure reaches the caller as an exception.
        "eclipselink.logging.level",
        "OFF");
  }

  /** Implements the one method of {@code SessionCustomizer}, in whichever package that is. */
  private static Object asCustomizer(Consumer<Session> customization) {
    Class<?> type = customizerType();
    return Proxy.newProxyInstance(
        type.getClassLoader(),
        new Class<?>[] {type},
        (proxy, method, arguments) -> {
          if (method.getDeclaringClass() == Object.class) {
            return method.invoke(customization, arguments);
          }
          customization.accept((Session) arguments[0]);
          return null;
        });
  }

  /** Payara Server 6 has EclipseLink 4.0.1, from before the interface moved. */
  private static Class<?> customizerType() {
    for (String where : List.of("sessions", "config")) {
      try {
        return Class.forName("org.eclipse.persistence." + where + ".SessionCustomizer");
      } catch (ClassNotFoundException e) {
        // Try the other package.
      }
    }
    throw new IllegalStateException("This EclipseLink has no SessionCustomizer");
  }
}
