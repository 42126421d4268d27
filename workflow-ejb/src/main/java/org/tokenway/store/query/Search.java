package org.tokenway.store.query;

import static java.util.Objects.requireNonNull;

import java.util.Set;
import org.tokenway.kernel.Audience;
import org.tokenway.kernel.CommandContext;
import org.tokenway.store.sql.Dialect;
import org.tokenway.store.sql.Sql;

/** One run of a query: where it reads, and for whom. */
record Search(Sql sql, CommandContext context) {
  Dialect dialect() {
    return sql.dialect();
  }

  /** Returns the id of a caller who is not trusted. */
  String user() {
    return requireNonNull(context.caller().userId());
  }

  Set<String> groups() {
    return context.caller().groups();
  }

  Set<String> groupsOf(String userId) {
    return context.caller().groupsOf(userId);
  }

  Audience audienceOf(String userId) {
    return context.audienceOf(FilteredQuery.required(userId));
  }
}
