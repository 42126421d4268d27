package org.tokenway.store;

import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.SharedCacheMode;
import jakarta.persistence.ValidationMode;
import jakarta.persistence.spi.ClassTransformer;
import jakarta.persistence.spi.PersistenceProvider;
import jakarta.persistence.spi.PersistenceProviderResolverHolder;
import jakarta.persistence.spi.PersistenceUnitInfo;
import jakarta.persistence.spi.PersistenceUnitTransactionType;
import java.net.URL;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Properties;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.store.row.BatchRow;
import org.tokenway.store.row.GroupRow;
import org.tokenway.store.row.UserRow;
import org.tokenway.store.sql.Database;

/**
 * The engine's persistence unit. It is described here and not in a {@code persistence.xml}, so that
 * each engine has its own, and the application's unit stays the only one that the server knows.
 */
record PersistenceUnit(DataSource getNonJtaDataSource) implements PersistenceUnitInfo {
  private static final List<Class<?>> CLASSES =
      List.of(UserRow.class, GroupRow.class, BatchRow.class);

  EntityManagerFactory open(Database database) {
    PersistenceProvider provider =
        PersistenceProviderResolverHolder.getPersistenceProviderResolver()
            .getPersistenceProviders()
            .stream()
            .min(Comparator.comparing(candidate -> !isEclipseLink(candidate)))
            .orElseThrow(
                () ->
                    new ProcessEngineException(
                        "No Jakarta Persistence provider is on the class path: add org.eclipse.persistence:org.eclipse.persistence.jpa"));
    var settings = new HashMap<String, Object>();
    if (isEclipseLink(provider)) {
      settings.putAll(EclipseLinkSettings.of(database));
    } else {
      database.quotedSchema().ifPresent(schema -> settings.put("hibernate.default_schema", schema));
    }
    return provider.createContainerEntityManagerFactory(this, settings);
  }

  private static boolean isEclipseLink(PersistenceProvider provider) {
    return provider.getClass().getName().startsWith("org.eclipse.persistence.");
  }

  @Override
  public String getPersistenceUnitName() {
    return "tokenway";
  }

  @Override
  public @Nullable String getPersistenceProviderClassName() {
    return null;
  }

  @Override
  public PersistenceUnitTransactionType getTransactionType() {
    return PersistenceUnitTransactionType.RESOURCE_LOCAL;
  }

  @Override
  public @Nullable DataSource getJtaDataSource() {
    return null;
  }

  @Override
  public List<String> getMappingFileNames() {
    return List.of();
  }

  @Override
  public List<URL> getJarFileUrls() {
    return List.of();
  }

  @Override
  public URL getPersistenceUnitRootUrl() {
    return PersistenceUnit.class.getProtectionDomain().getCodeSource().getLocation();
  }

  @Override
  public List<String> getManagedClassNames() {
    return CLASSES.stream().map(Class::getName).toList();
  }

  @Override
  public boolean excludeUnlistedClasses() {
    return true;
  }

  @Override
  public SharedCacheMode getSharedCacheMode() {
    return SharedCacheMode.NONE;
  }

  @Override
  public ValidationMode getValidationMode() {
    return ValidationMode.NONE;
  }

  @Override
  public Properties getProperties() {
    return new Properties();
  }

  @Override
  public String getPersistenceXMLSchemaVersion() {
    return "3.0";
  }

  @Override
  public ClassLoader getClassLoader() {
    return PersistenceUnit.class.getClassLoader();
  }

  @Override
  public void addTransformer(ClassTransformer transformer) {
    // The entities are not woven, so that they suit any provider.
  }

  @Override
  public ClassLoader getNewTempClassLoader() {
    return getClassLoader();
  }
}
