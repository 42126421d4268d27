package org.tokenway.it.container;

import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedExecutorService;
import jakarta.inject.Inject;
import jakarta.transaction.UserTransaction;
import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.arquillian.junit5.ArquillianExtension;
import org.jboss.shrinkwrap.api.Archive;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.tokenway.api.HistoricProcessInstance;
import org.tokenway.api.HistoryService;
import org.tokenway.api.IdentityService;
import org.tokenway.api.ProcessInstance;
import org.tokenway.api.RepositoryService;
import org.tokenway.api.RuntimeService;
import org.tokenway.api.Task;
import org.tokenway.api.TaskService;
import org.tokenway.it.fixture.lib.Probe;
import org.tokenway.it.support.Archives;
import org.tokenway.it.support.DatabaseAtHand;
import org.tokenway.it.support.PayaraContainer;

/** Tests that run inside the server. Each is one HTTP request, made for an administrator. */
@Tag("container")
@ExtendWith({DatabaseAtHand.class, ArquillianExtension.class})
public abstract class InContainer {
  @Inject protected RepositoryService repository;
  @Inject protected RuntimeService runtime;
  @Inject protected TaskService tasks;
  @Inject protected HistoryService history;
  @Inject protected IdentityService identity;
  @Inject protected Probe probe;

  @Resource protected UserTransaction transaction;
  @Resource protected ManagedExecutorService executor;

  @Deployment
  public static Archive<?> application() {
    return Archives.application(PayaraContainer.payara());
  }

  @BeforeEach
  void actAsAdministrator() {
    // Nothing is injected where a test runs as a client.
    if (identity != null) {
      identity.setAuthenticatedUserId("root");
    }
  }

  /** Deploys a model, and returns the id of its definition. */
  protected String deploy(String model) {
    String id = repository.createDeployment().addString("test.bpmn", model).deploy().getId();
    return repository.createProcessDefinitionQuery().deploymentId(id).singleResult().getId();
  }

  protected Task taskOf(ProcessInstance instance) {
    return tasks.createTaskQuery().processInstanceId(instance.getId()).singleResult();
  }

  protected HistoricProcessInstance historyOf(ProcessInstance instance) {
    return history
        .createHistoricProcessInstanceQuery()
        .processInstanceId(instance.getId())
        .singleResult();
  }
}
