package org.tokenway.benchmark.engine;

import java.sql.SQLException;
import javax.sql.DataSource;

/** Builds one contender's engines. Needs a public constructor without parameters. */
public interface EngineFactory {
  /** Builds an engine that keeps history and runs jobs, on an empty database. */
  Engine open(String name, DataSource dataSource) throws SQLException;

  /** Builds an engine as a user's unit test would. */
  Engine inMemory();

  static EngineFactory named(String className) throws ReflectiveOperationException {
    return Class.forName(className).asSubclass(EngineFactory.class).getConstructor().newInstance();
  }
}
