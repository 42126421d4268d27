package org.tokenway.it.container;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedThreadFactory;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import javax.naming.InitialContext;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.tokenway.example.Purchases;
import org.tokenway.it.support.Models;

class ConnectionPoolIT extends InContainer {
  private static final int AT_ONCE = 20;

  @Resource ManagedThreadFactory threads;
  @Inject Purchases purchases;

  @Test
  void callingAnEjbAfterSeveralStepsLeavesEachConnectionToOneTransaction() throws Exception {
    String callsEjb =
        deploy(
            Models.around(
                "callsEjb", "<serviceTask id='step' activiti:delegateExpression='${jarEjb}'/>"));
    String catches =
        deploy(
            Models.around(
                "catches",
                """
        <serviceTask id='step' activiti:delegateExpression='${ejbDelegate}'/>
        <boundaryEvent id='caught' attachedToRef='step'><errorEventDefinition/></boundaryEvent>
        """
                    + Models.flow("caught", "end")));

    for (String definition : List.of(callsEjb, catches)) {
      transaction.begin();
      runtime.startProcessInstanceByKey("purchase");
      assertThat(purchases.count()).as("the application's own connection is open too").isPositive();
      runtime.startProcessInstanceById(definition);
      transaction.commit();

      assertThat(sessionsOfSimultaneousTransactions()).hasSize(AT_ONCE).doesNotHaveDuplicates();
    }
  }

  @SuppressWarnings("BanJNDI") // The name is fixed.
  private List<String> sessionsOfSimultaneousTransactions() throws Exception {
    DataSource dataSource = InitialContext.doLookup("java:app/jdbc/tokenway");
    var allConnected = new CyclicBarrier(AT_ONCE);
    Callable<String> session =
        () -> {
          transaction.begin();
          try (Connection connection = dataSource.getConnection();
              var statement = connection.createStatement()) {
            allConnected.await(1, TimeUnit.MINUTES);
            boolean h2 = connection.getMetaData().getDatabaseProductName().equals("H2");
            ResultSet row =
                statement.executeQuery(h2 ? "select session_id()" : "select pg_backend_pid()");
            row.next();
            return row.getString(1);
          } finally {
            transaction.commit();
          }
        };
    ExecutorService pool = Executors.newFixedThreadPool(AT_ONCE, threads);
    try {
      List<String> sessions = new ArrayList<>();
      for (Future<String> each : pool.invokeAll(Collections.nCopies(AT_ONCE, session))) {
        sessions.add(each.get());
      }
      return sessions;
    } finally {
      pool.shutdown();
    }
  }
}
