package org.tokenway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tokenway.testing.Bpmn.between;
import static org.tokenway.testing.Bpmn.userTasks;

import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tokenway.api.ApprovalService;
import org.tokenway.api.DatabaseException;
import org.tokenway.api.Group;
import org.tokenway.api.MessageCorrelationBuilder;
import org.tokenway.api.OperatorService;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.ProcessEngineException;
import org.tokenway.api.Query;
import org.tokenway.api.RuntimeService;
import org.tokenway.api.SignerPosition;
import org.tokenway.api.Task;
import org.tokenway.api.TaskService;
import org.tokenway.api.User;
import org.tokenway.model.BpmnModel;
import org.tokenway.testing.EngineTest;

/** Calls every method of every service, query and builder with one bad argument at a time. */
class BadArgumentsTest extends EngineTest {
  private static final List<String> BAD_TEXTS =
      Arrays.asList(null, "", "a\0b", "\uD83D", "'\\ ? {} %", "😀".repeat(3_000));

  private final Set<String> rawFailures = new TreeSet<>();
  private final Set<String> called = new HashSet<>();
  private Task task;

  @Test
  void aBadArgumentIsTakenOrRefusedButNeverARawFailure() throws ReflectiveOperationException {
    deploy(between("a"), userTasks("a"));
    identity().saveUser(new User("main"));
    identity().saveGroup(new Group("main"));
    renewTask();

    for (Method getter : ProcessEngine.class.getMethods()) {
      if (getter.getName().endsWith("Service")) {
        callAll(getter.getReturnType(), () -> getter.invoke(engine()));
      }
    }

    assertThat(called)
        .contains(
            "complete",
            "addSigner",
            "taskCandidateGroupIn",
            "addBytes",
            "processInstanceVariableEquals");
    assertThat(rawFailures).isEmpty();
  }

  private interface Source {
    Object get() throws ReflectiveOperationException;
  }

  private void callAll(Class<?> type, Source source) throws ReflectiveOperationException {
    for (Method method : type.getMethods()) {
      // Hashing a password is slow by design; IdentityServiceTest has these cases.
      if (Modifier.isStatic(method.getModifiers())
          || method.getName().matches(".*Password|setAuthenticatedUserId")) {
        continue;
      }
      if (method.getName().matches("create.*(Query|Deployment|Correlation|Builder)")) {
        callAll(method.getReturnType(), () -> method.invoke(source.get(), goodArguments(method)));
      }
      for (int position = 0; position < method.getParameterCount(); position++) {
        for (Object bad : badValues(method.getParameterTypes()[position])) {
          Object[] arguments = goodArguments(method);
          arguments[position] = bad;
          call(source.get(), method, arguments, position);
        }
      }
    }
  }

  private void call(Object target, Method method, Object[] arguments, int position)
      throws IllegalAccessException {
    called.add(method.getName());
    try {
      Object result = method.invoke(target, arguments);
      if (result instanceof Query<?, ?> query) {
        query.listPage(0, 1);
      } else if (result instanceof MessageCorrelationBuilder message) {
        message.correlate();
      }
    } catch (InvocationTargetException | RuntimeException thrown) {
      Throwable failure = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
      if (!(failure instanceof ProcessEngineException) || failure instanceof DatabaseException) {
        rawFailures.add(method + ", argument " + position + ": " + failure.getClass());
      }
    }
    if (method
        .getName()
        .matches("(complete|delete|suspend|claim|cancel|reassign|delegate|withdraw|return).*")) {
      renewTask();
    }
  }

  private void renewTask() {
    if (task == null
        || tasks().createTaskQuery().taskId(task.getId()).active().taskUnassigned().count() == 0) {
      task = tasks().createTaskQuery().processInstanceId(start()).singleResult();
    }
  }

  private static List<?> badValues(Class<?> type) {
    if (type == String.class) {
      return BAD_TEXTS;
    } else if (type == Map.class) {
      return Stream.concat(
              Stream.of(null, Map.of("thread", new Object())),
              BAD_TEXTS.stream().map(name -> Collections.singletonMap(name, 1)))
          .toList();
    } else if (type == List.class || type == Collection.class) {
      return Arrays.asList(null, BAD_TEXTS, BAD_TEXTS.subList(1, BAD_TEXTS.size()));
    } else if (type == Instant.class) {
      return Arrays.asList(null, Instant.MIN, Instant.MAX);
    } else if (type == Object.class) {
      return Arrays.asList(null, new Object(), "a\0b", Double.NaN, Instant.MAX);
    }
    return type.isPrimitive() ? List.of() : Collections.singletonList(null);
  }

  private Object[] goodArguments(Method method) {
    Parameter[] parameters = method.getParameters();
    return IntStream.range(0, parameters.length)
        .mapToObj(position -> good(method, position, parameters[position].getType()))
        .toArray();
  }

  /** The first argument names something that exists, so that a call gets as far as the others. */
  private Object good(Method method, int position, Class<?> type) {
    String name = method.getName();
    if (type == String.class && position == 0 && !name.contains("ByKey")) {
      if (method.getDeclaringClass() == OperatorService.class) {
        return name.matches(".*(Diagram|Statistics)")
            ? task.getProcessDefinitionId()
            : name.matches("(?i).*move.*") ? task.getId() : task.getProcessInstanceId();
      } else if (name.matches("startProcessInstanceById|get.*FormKey")) {
        return task.getProcessDefinitionId();
      } else if (name.endsWith("Request")) {
        return task.getProcessInstanceId();
      } else if (method.getDeclaringClass() == TaskService.class
          || method.getDeclaringClass() == ApprovalService.class) {
        return task.getId();
      } else if (method.getDeclaringClass() == RuntimeService.class) {
        return task.getProcessInstanceId();
      }
    }
    if (type == Instant.class) {
      return clock.instant().plusSeconds(position);
    } else if (type == ZoneId.class) {
      return ZoneOffset.UTC;
    } else if (type == OutputStream.class) {
      return OutputStream.nullOutputStream();
    } else if (type == SignerPosition.class) {
      return SignerPosition.AFTER;
    } else if (type == Collection.class) {
      return List.of("main");
    }
    return Map.<Class<?>, Object>of(
            String.class,
            "main",
            Map.class,
            Map.of(),
            Object.class,
            1,
            Class.class,
            Object.class,
            boolean.class,
            false,
            int.class,
            1,
            byte[].class,
            new byte[0],
            InputStream.class,
            InputStream.nullInputStream(),
            User.class,
            new User("main"),
            BpmnModel.class,
            BpmnModel.of())
        .get(type);
  }
}
