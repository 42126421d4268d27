package org.tokenway.store;

import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.joining;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.persistence.exceptions.DatabaseException;
import org.eclipse.persistence.internal.databaseaccess.BatchWritingMechanism;
import org.eclipse.persistence.internal.databaseaccess.DatabaseCall;
import org.eclipse.persistence.internal.databaseaccess.ParameterizedSQLBatchWritingMechanism;
import org.eclipse.persistence.internal.sessions.AbstractSession;
import org.jspecify.annotations.Nullable;

/**
 * Sends the few writes of a usual flush to PostgreSQL in one round trip. A JDBC batch holds only
 * statements of one text, so each table would cost a trip. Larger flushes are batched as usual.
 */
public final class PipelinedWrites extends BatchWritingMechanism {
  private static final long serialVersionUID = 1L;

  /** Each mix of statements is prepared by itself, so there must not be many mixes. */
  private static final int MOST = 8;

  /** Never changed in place, since EclipseLink makes a shallow copy for each connection. */
  private List<DatabaseCall> pending = List.of();

  private @Nullable BatchWritingMechanism batches;

  @Override
  public void appendCall(AbstractSession session, DatabaseCall call) {
    pending = Stream.concat(pending.stream(), Stream.of(call)).toList();
    if (batches != null || pending.size() > MOST) {
      BatchWritingMechanism usual =
          requireNonNullElseGet(
              batches, () -> new ParameterizedSQLBatchWritingMechanism(databaseAccessor));
      batches = usual;
      takePending().forEach(each -> usual.appendCall(session, each));
    }
  }

  @Override
  public void executeBatchedStatements(AbstractSession session) {
    BatchWritingMechanism usual = batches;
    if (usual != null) {
      usual.executeBatchedStatements(session);
      batches = null;
    } else if (!pending.isEmpty()) {
      send(takePending(), session);
    }
  }

  private List<DatabaseCall> takePending() {
    List<DatabaseCall> calls = pending;
    pending = List.of();
    return calls;
  }

  private void send(List<DatabaseCall> calls, AbstractSession session) {
    databaseAccessor.incrementCallCount(session);
    try (PreparedStatement statement =
        databaseAccessor
            .getConnection()
            .prepareStatement(
                calls.stream().map(DatabaseCall::getSQLString).collect(joining(";")))) {
      int position = 0;
      for (DatabaseCall call : calls) {
        for (Object value : call.getParameters()) {
          session
              .getPlatform()
              .setParameterValueInDatabaseCall(value, statement, ++position, session);
        }
      }
      statement.execute();
    } catch (SQLException failure) {
      throw DatabaseException.sqlException(failure, databaseAccessor, session, false);
    } finally {
      databaseAccessor.decrementCallCount();
    }
  }

  @Override
  public void clear() {
    pending = List.of();
    batches = null;
  }
}
