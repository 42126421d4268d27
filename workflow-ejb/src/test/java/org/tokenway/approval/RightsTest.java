package org.tokenway.approval;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.tokenway.testing.Bpmn.between;

import java.lang.reflect.Method;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tokenway.api.ApprovalService;
import org.tokenway.api.IdentityService;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.SignerPosition;

/**
 * Calls every method of the service as each kind of user, on a request that has passed one step.
 */
class RightsTest extends ApprovalTest {
  private static final List<String> USERS =
      List.of("stranger", "requester", "previous", "reader", "holder", "admin");

  /**
   * Who is not refused for lack of a right, where that is not just the holder and administrators.
   */
  private static final Map<String, String> EXCEPTIONS =
      Map.of(
          "get(AllowedOperations|.*Targets|Signers|Taker)", "reader holder admin",
          "withdraw|canWithdraw", "previous admin",
          "canWithdrawRequest", "", // It is too late for anybody.
          "(withdraw|cancel)Request|remind", "requester admin",
          "jump.*|removeSigner|completeAndAssign", "admin");

  @Test
  void everyMethodChecksItsCaller() {
    configuration.setGroupProvider(
        user -> user.equals("admin") ? Set.of(IdentityService.ADMIN_GROUP) : Set.of());
    deployWithSettings(
        tasksOf("previous next"),
        "<userTask id='board' x:assignee='holder' x:candidateUsers='holder'/>",
        between("previous board next"));

    for (Method method : ApprovalService.class.getMethods()) {
      String expected =
          EXCEPTIONS.entrySet().stream()
              .filter(exception -> method.getName().matches(exception.getKey()))
              .map(Map.Entry::getValue)
              .findFirst()
              .orElse("holder admin");
      assertThat(USERS.stream().filter(user -> may(user, method)).collect(joining(" ")))
          .as(method.getName())
          .isEqualTo(expected);
    }
  }

  private boolean may(String user, Method method) {
    String instance = askAs("requester", this::start);
    String done = sign("previous");
    String open = taskOf("holder");
    approvals().copyTo(open, List.of("reader"), null);
    String name = method.getName();
    Map<Class<?>, Object> samples =
        Map.of(
            String.class,
            name.equals("removeSigner") ? "holder" : name.equals("returnTo") ? "previous" : "next",
            Map.class,
            Map.of(),
            List.class,
            List.of("next"),
            Collection.class,
            List.of("next"),
            boolean.class,
            true,
            SignerPosition.class,
            SignerPosition.AFTER);
    Object[] arguments =
        IntStream.range(0, method.getParameterCount())
            .mapToObj(
                at ->
                    samples.getOrDefault(
                        method.getParameterTypes()[at], clock.instant().plusSeconds(at)))
            .toArray();
    arguments[0] =
        name.endsWith("Request")
            ? instance
            : name.endsWith("Substitute") ? "holder" : name.endsWith("ithdraw") ? done : open;
    int recorded = audit(instance).size();

    var result = new AtomicReference<Object>();
    Throwable failure =
        askAs(user, () -> catchThrowable(() -> result.set(method.invoke(approvals(), arguments))));

    Throwable cause = failure == null ? null : failure.getCause();
    if (cause == null && !name.matches("get.*|can[A-Z].*|.*Substitute")) {
      assertThat(audit(instance))
          .hasSize(recorded + 1)
          .last()
          .asString()
          .startsWith(user + " ")
          .containsPattern(
              name.equals("completeAndAssign")
                  ? "next$"
                  : name.equals("remind") ? " remind$" : ": \\w+$");
    } else {
      assertThat(audit(instance)).hasSize(recorded);
    }
    if (!hasEnded(instance)) {
      runtime().deleteProcessInstance(instance, null);
    }
    return cause == null
        ? !Boolean.FALSE.equals(result.get()) && (!name.equals("getTaker") || result.get() != null)
        : cause instanceof InvalidArgumentException;
  }
}
