package org.tokenway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.userTasks;
import static org.tokenway.testing.Calls.assertRefused;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tokenway.api.Group;
import org.tokenway.api.HistoryService;
import org.tokenway.api.IdentityService;
import org.tokenway.api.ManagementService;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.RepositoryService;
import org.tokenway.api.RuntimeService;
import org.tokenway.api.User;
import org.tokenway.testing.EngineTest;

class AdministrationTest extends EngineTest {
  /**
   * Goes through the interfaces, so that a new method is for administrators until it is listed
   * here.
   */
  @Test
  void evenTheStarterOfAnInstanceDoesNotOperateIt() throws ReflectiveOperationException {
    String deployment = deploy(between("a"), userTasks("a")).getId();
    identity().setAuthenticatedUserId("ann");
    String instance = start();
    String forUsers =
        "create.*(Query|Deployment|Correlation|Builder)|startProcessInstanceBy.*|(get|has)Variable.*|getActiveActivityIds|getEnabledActivities.*"
            + "|getProcessDefinition|getProcess(Instance)?Diagram|new(User|Group)|runAsSystem|[gs]etAuthenticatedUserId|(check|change)Password";
    Map<Class<?>, Object> arguments =
        Map.of(
            String.class,
            instance,
            Map.class,
            Map.of(),
            Object.class,
            1,
            int.class,
            1,
            boolean.class,
            true,
            User.class,
            new User("x"),
            Group.class,
            new Group("x"));
    var refused = new ArrayList<String>();

    for (var service :
        Map.of(
                RepositoryService.class,
                repository(),
                RuntimeService.class,
                runtime(),
                HistoryService.class,
                history(),
                ManagementService.class,
                management(),
                IdentityService.class,
                identity())
            .entrySet()) {
      for (Method method : service.getKey().getMethods()) {
        if (!method.getName().matches(forUsers)) {
          Object[] given = Arrays.stream(method.getParameterTypes()).map(arguments::get).toArray();
          assertThatThrownBy(() -> method.invoke(service.getValue(), given))
              .as(method.toString())
              .isInstanceOf(InvocationTargetException.class)
              .cause()
              .isInstanceOf(NotAllowedException.class)
              .hasMessageContaining("tokenway-admin");
          refused.add(method.getName());
        }
      }
    }

    assertThat(refused)
        .contains("deleteDeployment", "trigger", "setVariable", "executeJob", "createMembership");
    assertRefused(NotAllowedException.class, () -> deploy(between("a"), userTasks("a")), "deploy");
    assertRefused(
        NotAllowedException.class,
        runtime().createMessageCorrelation("filed")::correlate,
        "send messages");
    assertRefused(
        NotAllowedException.class,
        runtime().createMessageCorrelation("filed")::correlateAll,
        "send messages");
    assertThat(identity().runAsSystem(() -> repository().getDeploymentResourceNames(deployment)))
        .containsExactly("test.bpmn");
  }
}
