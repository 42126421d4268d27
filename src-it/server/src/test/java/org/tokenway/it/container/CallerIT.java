package org.tokenway.it.container;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.inject.Inject;
import java.io.InputStream;
import java.net.URL;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Future;
import org.jboss.arquillian.container.test.api.RunAsClient;
import org.jboss.arquillian.test.api.ArquillianResource;
import org.junit.jupiter.api.Test;
import org.tokenway.api.ApprovalService;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ProcessInstance;
import org.tokenway.it.fixture.ejb.Chores;

class CallerIT extends InContainer {
  /** More than any of the server's pools has threads, so that each thread is used again. */
  private static final int ROUNDS = 40;

  @Inject Chores chores;
  @Inject ApprovalService approvals;
  @ArquillianResource URL address;

  @Test
  void oneUserCannotCompleteAnothersTask() {
    ProcessInstance instance = runtime.startProcessInstanceByKey("fromWar");
    String annsTask = taskOf(instance).getId();

    identity.setAuthenticatedUserId("bob");
    assertThat(taskOf(instance)).isNull();
    assertThatThrownBy(() -> tasks.complete(annsTask)).isInstanceOf(NotAllowedException.class);

    identity.setAuthenticatedUserId("ann");
    tasks.complete(annsTask);
    assertThat(historyOf(instance).isEnded()).isTrue();
  }

  @Test
  void aRequestSeesItsOwnChangeOfASubstituteAtOnce() {
    ProcessInstance instance = runtime.startProcessInstanceByKey("fromWar");
    identity.setAuthenticatedUserId("deputy");
    assertThat(taskOf(instance)).isNull();

    identity.runAsSystem(
        () -> approvals.setSubstitute("ann", "deputy", Instant.EPOCH, Instant.MAX));
    assertThat(taskOf(instance)).isNotNull();

    identity.runAsSystem(() -> approvals.removeSubstitute("ann"));
    assertThat(taskOf(instance)).isNull();
  }

  @Test
  void aRequestWithNobodySignedInIsRefused() {
    identity.setAuthenticatedUserId(null);

    assertThat(identity.getAuthenticatedUserId()).isNull();
    assertThatThrownBy(() -> runtime.startProcessInstanceByKey("fromWar"))
        .isInstanceOf(NotAllowedException.class)
        .hasMessageContaining("runAsSystem");
    assertThat(identity.runAsSystem(() -> runtime.startProcessInstanceByKey("fromWar")))
        .isNotNull();
  }

  @Test
  void groupsComeFromTheApplicationsBean() {
    assertThat(identity.getGroupIds("anybody")).containsExactly("staff");
  }

  @Test
  void aNamedUserEndsWithTheManagedTask() throws Exception {
    for (int i = 0; i < ROUNDS; i++) {
      Future<String> found =
          executor.submit(
              () -> {
                String before = identity.getAuthenticatedUserId();
                identity.setAuthenticatedUserId("ann");
                return before + " then " + identity.getAuthenticatedUserId();
              });
      assertThat(found.get()).isEqualTo("null then ann");
    }
  }

  @Test
  void aNamedUserEndsWithTheAsynchronousCall() throws Exception {
    for (int i = 0; i < ROUNDS; i++) {
      assertThat(chores.replaceUser("ann").get()).isEqualTo("null then ann");
    }
  }

  @Test
  @RunAsClient
  void aNamedUserEndsWithTheRequestEvenInAWarWithoutBeans() throws Exception {
    for (String kind : List.of("plain", "async")) {
      for (int i = 0; i < ROUNDS; i++) {
        assertThat(ask(kind + "=1&as=ann")).as(kind).isEqualTo("served ann");
        assertThat(ask(kind + "=1")).as(kind).isEqualTo("refused");
      }
    }
  }

  private String ask(String query) throws Exception {
    String module = System.getProperty("tokenway.it.server").equals("MICRO") ? "/app" : "/bare";
    try (InputStream answer =
        address.toURI().resolve(module + "/who?" + query).toURL().openStream()) {
      return new String(answer.readAllBytes(), UTF_8);
    }
  }
}
