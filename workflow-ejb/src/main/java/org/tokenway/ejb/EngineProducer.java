package org.tokenway.ejb;

import static java.util.Objects.requireNonNull;

import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Default;
import jakarta.enterprise.inject.Produces;
import jakarta.enterprise.inject.spi.InjectionPoint;
import jakarta.inject.Inject;
import java.io.Serializable;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ApprovalService;
import org.tokenway.api.FormService;
import org.tokenway.api.HistoryService;
import org.tokenway.api.IdentityService;
import org.tokenway.api.ManagementService;
import org.tokenway.api.OperatorService;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.ProcessEngineName;
import org.tokenway.api.RepositoryService;
import org.tokenway.api.RuntimeService;
import org.tokenway.api.TaskService;

/**
 * Makes the engines and their services injectable. What is injected finds its engine at each call,
 * so it can be injected before the engines start, and into beans that are kept in a session.
 */
@Dependent
class EngineProducer {

  @Inject private RunningEngines running;

  @Produces
  @Default
  @ProcessEngineName("")
  ProcessEngine engine(InjectionPoint point) {
    return reference(point, ProcessEngine.class, engine -> engine);
  }

  @Produces
  @Default
  @ProcessEngineName("")
  RepositoryService repository(InjectionPoint point) {
    return reference(point, RepositoryService.class, ProcessEngine::getRepositoryService);
  }

  @Produces
  @Default
  @ProcessEngineName("")
  RuntimeService runtime(InjectionPoint point) {
    return reference(point, RuntimeService.class, ProcessEngine::getRuntimeService);
  }

  @Produces
  @Default
  @ProcessEngineName("")
  TaskService tasks(InjectionPoint point) {
    return reference(point, TaskService.class, ProcessEngine::getTaskService);
  }

  @Produces
  @Default
  @ProcessEngineName("")
  ApprovalService approvals(InjectionPoint point) {
    return reference(point, ApprovalService.class, ProcessEngine::getApprovalService);
  }

  @Produces
  @Default
  @ProcessEngineName("")
  OperatorService operator(InjectionPoint point) {
    return reference(point, OperatorService.class, ProcessEngine::getOperatorService);
  }

  @Produces
  @Default
  @ProcessEngineName("")
  HistoryService history(InjectionPoint point) {
    return reference(point, HistoryService.class, ProcessEngine::getHistoryService);
  }

  @Produces
  @Default
  @ProcessEngineName("")
  ManagementService management(InjectionPoint point) {
    return reference(point, ManagementService.class, ProcessEngine::getManagementService);
  }

  @Produces
  @Default
  @ProcessEngineName("")
  IdentityService identity(InjectionPoint point) {
    return reference(point, IdentityService.class, ProcessEngine::getIdentityService);
  }

  @Produces
  @Default
  @ProcessEngineName("")
  FormService forms(InjectionPoint point) {
    return reference(point, FormService.class, ProcessEngine::getFormService);
  }

  private <T> T reference(InjectionPoint point, Class<T> type, Part<T> part) {
    String name =
        point.getQualifiers().stream()
            .filter(ProcessEngineName.class::isInstance)
            .map(qualifier -> ((ProcessEngineName) qualifier).value())
            .findAny()
            .orElse(ProcessEngine.DEFAULT_NAME);
    var handler = new Reference(running, name, part);
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private interface Part<T> extends Function<ProcessEngine, T>, Serializable {}

  private record Reference(RunningEngines running, String engineName, Part<?> part)
      implements InvocationHandler, Serializable {
    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object[] arguments)
        throws Throwable {
      if (method.getDeclaringClass() == Object.class) {
        return switch (method.getName()) {
          case "equals" -> proxy == arguments[0];
          case "hashCode" -> System.identityHashCode(proxy);
          default -> "Reference to the process engine '" + engineName + "'";
        };
      }

      try {
        return method.invoke(part.apply(running.get(engineName)), arguments);
      } catch (InvocationTargetException e) {
        throw requireNonNull(e.getCause());
      }
    }
  }
}
