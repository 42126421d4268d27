package org.tokenway.it.support;

import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Skips the run on PostgreSQL where there is none. */
public class DatabaseAtHand implements ExecutionCondition {
  @Override
  public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
    if ("postgres".equals(System.getProperty("tokenway.it.database"))
        && ScratchPostgres.serverUrl().isEmpty()) {
      return ConditionEvaluationResult.disabled(
          Build.missing(
              "The server tests on PostgreSQL need -Dtokenway.test.postgres=jdbc:postgresql://HOST:PORT/postgres?user=USER"));
    }
    return ConditionEvaluationResult.enabled("The database is at hand");
  }
}
