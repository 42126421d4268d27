package org.tokenway.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.SignerPosition;
import org.tokenway.api.StepTarget;
import org.tokenway.api.Task;

/**
 * Any operation on any net is refused and changes nothing, or leaves an instance that can finish.
 */
class RandomApprovalsTest extends NetTest {
  private static final List<String> USERS = List.of("ann", "bob", "cy", "dee");

  private final Random random = new Random();
  private final Map<String, Integer> accepted = new TreeMap<>();
  private final List<String> story = new ArrayList<>();
  private final List<String> completed = new ArrayList<>();
  private final Map<String, List<String>> activities = new HashMap<>();
  private String instance;

  @Test
  void operationsInAnyOrderLeaveAnInstanceThatFinishes() {
    int first = Integer.getInteger("tokenway.seed", 0);
    for (int seed = first; seed < first + Integer.getInteger("tokenway.nets", 30); seed++) {
      random.setSeed(new SplittableRandom(seed).nextLong());
      story.clear();
      completed.clear();
      try {
        play();
      } catch (RuntimeException | AssertionError failure) {
        throw new AssertionError(
            "With -Dtokenway.seed=" + seed + ":\n" + String.join("\n", story), failure);
      }
    }
    assertThat(accepted.keySet()).containsAll(operations(null).keySet());
  }

  private void play() {
    for (String key : List.of("child", "main")) {
      var generated = new RandomNet(key, key.equals("main") ? "child" : null, random);
      activities.put(key, generated.activities.stream().map(name -> key + "." + name).toList());
      story.add(generated.net.toString());
      deployNet(generated.net);
    }
    as("requester", () -> instance = start(variables(false)));
    for (int move = 0; move < 40 && !items().isEmpty(); move++) {
      Task item = pick(items());
      Map<String, Runnable> operations = operations(item);
      String name = random.nextInt(3) == 0 ? "complete" : pick(List.copyOf(operations.keySet()));
      attempt(name, item, operations.get(name));
    }
    for (int move = 0; move < 300 && !items().isEmpty(); move++) {
      Task item = pick(items());
      story.add("finish " + item.getTaskDefinitionKey());
      if (item.isDelegated()) {
        approvals().resolve(item.getId(), null, null);
      }
      tasks().complete(item.getId(), Map.of("again", false));
    }
    assertFinished(instance);
  }

  private void attempt(String name, Task item, Runnable operation) {
    List<Object> before = state();
    story.add(name + " " + item.getTaskDefinitionKey() + " among " + open());
    try {
      operation.run();
      accepted.merge(name, 1, Integer::sum);
    } catch (InvalidArgumentException | NotAllowedException | ObjectNotFoundException refused) {
      story.add("  refused: " + refused.getMessage());
      assertThat(state()).isEqualTo(before);
    }
    if (!hasEnded(instance)) {
      assertThat(items()).as("work that is open").isNotEmpty();
    } else if (!name.matches("complete.*|vote|jump.*|moveToken|removeSigner")) {
      throw new AssertionError("Only going forward may end an instance");
    }
  }

  private Map<String, Runnable> operations(Task item) {
    String id = item == null ? null : item.getId();
    var all = new TreeMap<String, Runnable>();
    all.put(
        "complete",
        () -> {
          String user =
              item.getAssignee() != null
                  ? item.getAssignee()
                  : item.getCandidateUsers().stream().sorted().findFirst().orElse(null);
          as(user, () -> tasks().complete(id, variables(random.nextInt(4) == 0)));
          completed.add(id);
        });
    all.put(
        "completeAndAssign",
        () ->
            approvals()
                .completeAndAssign(id, variables(false), USERS.subList(0, 2 + random.nextInt(2))));
    all.put("vote", () -> approvals().vote(id, random.nextBoolean(), null, null));
    all.put("claim", () -> tasks().claim(id, pick(USERS)));
    all.put("release", () -> approvals().release(id, null));
    all.put("reassign", () -> approvals().reassign(id, pick(USERS), null));
    all.put("delegate", () -> approvals().delegate(id, pick(USERS), null));
    all.put(
        "withdraw",
        () ->
            approvals()
                .withdraw(
                    completed.isEmpty()
                        ? id
                        : pick(
                            completed.subList(Math.max(0, completed.size() - 2), completed.size())),
                    null));
    all.put("withdrawRequest", () -> approvals().withdrawRequest(instance, null));
    all.put("reject", () -> approvals().reject(id, null));
    all.put(
        "returnTo",
        () ->
            toAnOffered(
                approvals().getReturnTargets(id),
                item,
                target -> approvals().returnTo(id, target, null)));
    all.put("returnToRequester", () -> approvals().returnToRequester(id, null));
    all.put(
        "jump",
        () ->
            toAnOffered(
                approvals().getJumpTargets(id),
                item,
                target -> approvals().jump(id, target, variables(false), null)));
    all.put(
        "jumpAcrossLines",
        () -> approvals().jumpAcrossLines(id, anyActivity(item), variables(false), null));
    all.put(
        "addSigner",
        () -> approvals().addSigner(id, pick(USERS), pick(List.of(SignerPosition.values())), null));
    all.put(
        "moveToken",
        () -> {
          String target = pick(operator().getMoveTargets(id)).getActivityId();
          story.add("  to " + target);
          assertThatCode(() -> operator().moveToken(id, target, "Why not"))
              .doesNotThrowAnyException();
        });
    all.put("removeSigner", () -> approvals().removeSigner(id, pick(USERS), null));
    all.put("copyTo", () -> approvals().copyTo(id, List.of("reader"), null));
    return all;
  }

  /**
   * A target that is offered must be accepted, unless the task is on loan. With none on offer,
   * tries any.
   */
  private void toAnOffered(List<StepTarget> targets, Task item, Consumer<String> go) {
    if (targets.isEmpty() || item.isDelegated()) {
      go.accept(anyActivity(item));
    } else {
      String target = pick(targets).getActivityId();
      story.add("  to " + target);
      assertThatCode(() -> go.accept(target)).doesNotThrowAnyException();
    }
  }

  private String anyActivity(Task item) {
    String target = pick(activities.get(item.getTaskDefinitionKey().replaceFirst("\\..*", "")));
    story.add("  to " + target);
    return target;
  }

  private Map<String, Object> variables(boolean again) {
    return Map.of("c0", random.nextBoolean(), "c1", random.nextBoolean(), "again", again);
  }

  private List<Task> items() {
    return tasks().createTaskQuery().list();
  }

  private List<Object> state() {
    return List.of(
        items().stream().map(item -> item.getId() + item.getAssignee() + item.getOwner()).toList(),
        runtime().getVariables(instance),
        trace(instance),
        history().createHistoricDetailQuery().processInstanceId(instance).count());
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
