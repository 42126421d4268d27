package org.tokenway.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStreamReader;
import java.io.Reader;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationInfoService;
import org.flywaydb.core.api.MigrationState;
import org.flywaydb.core.api.ResourceProvider;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.flywaydb.core.api.resource.LoadableResource;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.store.sql.Database;

/** Creates, upgrades or verifies the engine's tables. It refuses a schema newer than the code. */
final class Schema {
  private Schema() {}

  static void prepare(DataSource dataSource, Database database, boolean upgrade) {

    FluentConfiguration configuration =
        Flyway.configure(Schema.class.getClassLoader())
            .dataSource(dataSource)
            .table("tw_schema_history")
            // The application's own tables may be there first.
            .baselineOnMigrate(true)
            .baselineVersion("0")
            .ignoreMigrationPatterns(new String[0])
            .javaMigrationClassProvider(List::of)
            .resourceProvider(new Scripts(SchemaScripts.paths(database.dialect())));
    if (database.schema() != null) {
      configuration.schemas(database.schema());
    }
    try {
      if (upgrade) {
        configuration.load().migrate();
      } else {
        configuration.load().validate();
      }
    } catch (FlywayValidateException misfit) {
      throw new ProcessEngineException(
          explain(configuration.load().info(), upgrade, misfit), misfit);
    } catch (FlywayException failure) {
      throw new ProcessEngineException(
          "The database schema cannot be prepared: " + failure.getMessage(), failure);
    }
  }

  /** Flyway's own advice, to repair its history, would do harm here. */
  private static String explain(
      MigrationInfoService versions, boolean upgrade, FlywayValidateException misfit) {
    MigrationInfo current = versions.current();
    if (current != null && current.getState() == MigrationState.FUTURE_SUCCESS) {
      return "The database schema has version "
          + current.getVersion()
          + ", which is newer than this Tokenway knows. Upgrade Tokenway";
    }
    return !upgrade && versions.pending().length > 0
        ? "The database schema is missing or out of date. Start once with databaseSchemaUpdate on"
        : "The database schema does not fit this version of Tokenway: " + misfit.getMessage();
  }

  /** Names the scripts, since Flyway cannot scan the class path of every server. */
  private record Scripts(List<String> paths) implements ResourceProvider {
    @Override
    public @Nullable LoadableResource getResource(String name) {
      return paths.contains(name) ? new Script(name) : null;
    }

    @Override
    public List<LoadableResource> getResources(String prefix, String[] suffixes) {
      return paths.stream()
          .<LoadableResource>map(Script::new)
          .filter(script -> script.getFilename().startsWith(prefix))
          .toList();
    }
  }

  private static final class Script extends LoadableResource {
    private final String path;

    Script(String path) {
      this.path = path;
    }

    @Override
    public Reader read() {
      return new InputStreamReader(SchemaScripts.open(path), UTF_8);
    }

    @Override
    public String getAbsolutePath() {
      return path;
    }

    @Override
    public String getAbsolutePathOnDisk() {
      return path;
    }

    @Override
    public String getFilename() {
      return path.substring(path.indexOf('/') + 1);
    }

    @Override
    public String getRelativePath() {
      return path;
    }
  }
}
