package org.tokenway.store;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import org.tokenway.kernel.Texts;
import org.tokenway.kernel.port.StartKeys;
import org.tokenway.store.sql.Clause;
import org.tokenway.store.sql.Sql;

/** Keeps idempotency keys by their digests, since the three parts could overflow an index. */
record SqlStartKeys(Sql sql) implements StartKeys {

  @Override
  public Optional<String> instanceOf(Key key) {
    return sql
        .scalars(
            String.class,
            Clause.of("select root_id from tw_start_key where digest = ?", digest(key)))
        .stream()
        .findFirst();
  }

  @Override
  public String claim(Key key, String instanceId) {
    while (true) {
      sql.insertStartKey(digest(key), instanceId);
      // Nobody has it only if its holder's history was deleted in between.
      Optional<String> holder = instanceOf(key);
      if (holder.isPresent()) {
        return holder.get();
      }
    }
  }

  private static String digest(Key key) {
    return Texts.digest(
        String.join("\0", key.processKey(), requireNonNullElse(key.userId(), ""), key.text()));
  }
}
