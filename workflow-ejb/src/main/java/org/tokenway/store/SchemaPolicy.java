package org.tokenway.store;

/** What an engine does about its tables when it starts. */
public enum SchemaPolicy {
  /** Refuses a schema that is missing or out of date. */
  VERIFY,
  /** Creates or upgrades it. */
  UPGRADE,
  /** Creates it in a database that is new, and ends with the engine. */
  CREATE
}
