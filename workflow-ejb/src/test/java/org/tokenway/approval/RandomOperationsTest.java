package org.tokenway.approval;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tokenway.api.ApprovalOperation;
import org.tokenway.api.Execution;
import org.tokenway.api.IdentityService;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.Job;
import org.tokenway.api.NotAllowedException;
import org.tokenway.api.ObjectNotFoundException;
import org.tokenway.api.SignerPosition;
import org.tokenway.api.Signers;
import org.tokenway.api.StepTarget;
import org.tokenway.api.Task;
import org.tokenway.api.WaitState;
import org.tokenway.bpmn.Probe;
import org.tokenway.bpmn.RandomProcess;

/**
 * Mixes all operations at random, as various users, and then finishes the instance. Every third
 * model is full of events; the others know their own order, so that a skipped approval shows.
 *
 * <p>{@code -Dtokenway.seeds=N} tries more models.
 */
class RandomOperationsTest extends ApprovalTest {
  private static final int SEEDS = Integer.getInteger("tokenway.seeds", 30);
  private static final int SEEDS_FOR_EACH_DATABASE = 10;
  private static final int MAX_ACTIONS = 5_000;

  /** Each round leaves at least two entries, so that so many outrun the journal. */
  private static final int CALM_ROUNDS = 35;

  private static final int PLAYFUL_ACTIONS = 80;
  private static final List<String> USERS = List.of("ann", "bob", "cid", "eve", "sub", "admin");

  private final Map<String, Integer> accepted = new TreeMap<>();
  private Random random;
  private String root;
  private RandomApproval order;
  private boolean leftTheOrder;
  private boolean moves;
  private int newcomers;
  private final Set<String> done = new HashSet<>();
  private final List<Task> completed = new ArrayList<>();
  private final List<String> played = new ArrayList<>();

  static IntStream firstSeeds() {
    return IntStream.iterate(0, seed -> seed < SEEDS, seed -> seed + SEEDS_FOR_EACH_DATABASE);
  }

  @ParameterizedTest
  @MethodSource("firstSeeds")
  void anOperationIsRefusedAndChangesNothingOrLeavesAnInstanceThatCanFinish(int first) {
    beans.put("probe", new Probe());
    configuration.setGroupProvider(
        user -> user.equals("admin") ? Set.of(IdentityService.ADMIN_GROUP) : Set.of());
    approvals().setSubstitute("bob", "sub", Instant.EPOCH, clock.instant().plusSeconds(1));
    for (int seed = first; seed < first + SEEDS_FOR_EACH_DATABASE; seed++) {
      random = new Random(new SplittableRandom(seed).nextLong());
      String key = "random" + seed;
      boolean isLong = seed % 30 == 1;
      moves = seed % 2 == 0;
      order = seed % 3 == 0 ? null : new RandomApproval(random, key, isLong ? CALM_ROUNDS + 20 : 0);
      String model =
          (order == null ? eventful(key) : order.document())
              .replace("<definitions ", "<definitions xmlns:tw='urn:tokenway:bpmn' ");
      try {
        repository().createDeployment().addString(key + ".bpmn", model).deploy();
        play(key, isLong ? CALM_ROUNDS : 0);
      } catch (RuntimeException | AssertionError failure) {
        throw new AssertionError("Seed " + seed + " plays " + played + " on\n" + model, failure);
      }
    }
    assertThat(accepted).containsKeys("RETURN", "COMPLETE", "moveToken");
  }

  private String eventful(String key) {
    return Pattern.compile("<userTask ")
        .matcher(new RandomProcess(random, key).document())
        .replaceAll(task -> task.group() + RandomApproval.people(random) + " ");
  }

  private void play(String key, int calmRounds) {
    Stream.of(done, completed, played).forEach(Collection::clear);
    leftTheOrder = false;
    root = askAs("eve", () -> runtime().startProcessInstanceByKey(key, Map.of("n", 0L)).getId());
    int left = PLAYFUL_ACTIONS;
    for (int action = 0; !hasEnded(root); action++) {
      assertThat(action).as("actions without an end").isLessThan(MAX_ACTIONS);
      List<Task> open = tasks().createTaskQuery().list();
      if (moves && action % 4 == 0) {
        checkWaits(open);
      }
      boolean calm = calmRounds > 0 && runtime().getVariable(root, "n", Long.class) < calmRounds;
      boolean playful = !calm && left-- > 0;
      if (open.isEmpty() || (playful && random.nextInt(12) == 0)) {
        letSomethingHappen(open.isEmpty());
      } else if (playful && moves && random.nextInt(6) == 0) {
        move();
      } else if (playful && random.nextInt(4) > 0) {
        operate(pick(open));
      } else {
        finish(calm && random.nextBoolean() ? open.get(open.size() - 1) : pick(open));
      }
      if (order != null) {
        checkOrder(open);
      }
    }
    assertNothingIsLeft();
    assertThat(openTasks()).isEmpty();
    assertThat(
            history()
                .createHistoricActivityInstanceQuery()
                .processInstanceId(root)
                .unfinished()
                .list())
        .isEmpty();
    assertThat(management().getTableCount()).containsEntry("tw_value", 0L);
  }

  /** The waits are the tasks, the jobs and the events. No model here has anything to trigger. */
  private void checkWaits(List<Task> open) {
    List<WaitState> waits = operator().getWaitStates(root, Integer.MAX_VALUE);
    assertThat(waits)
        .anyMatch(wait -> !wait.isAside())
        .noneMatch(wait -> wait.getKind() == WaitState.Kind.TRIGGER);
    assertThat(waits)
        .filteredOn(wait -> wait.getKind().name().matches("TASK|TIMER|JOB"))
        .extracting(WaitState::getExecutionId)
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(
                    open.stream().map(Task::getId),
                    management().createJobQuery().list().stream().map(Job::getId))
                .toList());
  }

  private void finish(Task task) {
    if (task.isDelegated()) {
      tasks().resolveTask(task.getId());
    }
    tasks().complete(task.getId());
    played.add("finish " + task.getTaskDefinitionKey());
    signed(task);
  }

  private void signed(Task task) {
    completed.add(task);
    done.add(task.getTaskDefinitionKey());
  }

  private void letSomethingHappen(boolean needed) {
    var events = new ArrayList<Runnable>();
    for (Job job : management().createJobQuery().list()) {
      events.add(() -> management().executeJob(job.getId()));
    }
    if (order == null) {
      events.add(() -> runtime().signalEventReceived("s"));
      for (String name : List.of("m", "n")) {
        runtime()
            .createExecutionQuery()
            .messageEventSubscriptionName(name)
            .list()
            .forEach(
                waiting -> events.add(() -> runtime().messageEventReceived(name, waiting.getId())));
      }
      runtime()
          .createProcessInstanceQuery()
          .list()
          .forEach(
              instance ->
                  events.add(
                      () -> runtime().setVariable(instance.getId(), "n", (long) played.size())));
    }
    assertThat(needed && events.isEmpty()).as("the instance hangs").isFalse();
    if (!events.isEmpty()) {
      played.add("event");
      pick(events).run();
    }
  }

  private void operate(Task task) {
    String id = task.getId();
    String user =
        task.getAssignee() != null && random.nextInt(4) > 0 ? task.getAssignee() : pick(USERS);
    switch (random.nextInt(16)) {
      case 0, 1 -> withdraw();
      case 2 ->
          attempt(
              "removeSigner",
              random.nextBoolean() ? user : "admin",
              () -> {
                Signers signers = approvals().getSigners(id);
                List<String> left =
                    Stream.of(signers.getOpen(), signers.getWaiting(), List.of("ann"))
                        .flatMap(List::stream)
                        .toList();
                approvals().removeSigner(id, pick(left), null);
              });
      case 3 -> {
        if (random.nextInt(40) == 0) {
          attempt("cancelRequest", user, () -> approvals().cancelRequest(root, null));
        } else if (attempt(
            "withdrawRequest", "eve", () -> approvals().withdrawRequest(root, null))) {
          wentBack();
        }
      }
      case 4, 5, 6 -> perform(ApprovalOperation.RETURN, task, user);
      case 7, 8 -> perform(ApprovalOperation.JUMP, task, "admin");
      case 9 -> perform(ApprovalOperation.ADD_SIGNER, task, user);
      default -> perform(pick(List.of(ApprovalOperation.values())), task, user);
    }
  }

  /** Any execution may be asked for, and moves if and only if it is offered a target. */
  private void move() {
    Execution any = pick(runtime().createExecutionQuery().list());
    List<StepTarget> targets = operator().getMoveTargets(any.getId());
    played.add("from " + any.getActivityId());
    String target = oneOf(targets);
    assertThat(
            attempt(
                "moveToken", "admin", () -> operator().moveToken(any.getId(), target, "Why not")))
        .isEqualTo(!targets.isEmpty());
    if (!targets.isEmpty()) {
      leftTheOrder = true;
      wentBack();
    }
  }

  private void withdraw() {
    if (!completed.isEmpty()) {
      Task task = completed.get(Math.max(0, completed.size() - 1 - random.nextInt(2)));
      String user = requireNonNullElse(task.getAssignee(), "admin");
      boolean possible = askAs(user, () -> approvals().canWithdraw(task.getId()));
      assertThat(attempt("withdraw", user, () -> approvals().withdraw(task.getId(), null)))
          .isEqualTo(possible);
      if (possible) {
        wentBack();
      }
    }
  }

  private void perform(ApprovalOperation operation, Task task, String user) {
    String id = task.getId();
    boolean allowed = allowed(id, user).contains(operation);
    String other = "new" + newcomers++;
    Runnable call =
        switch (operation) {
          case CLAIM -> () -> tasks().claim(id, user);
          case RELEASE -> () -> approvals().release(id, null);
          case REASSIGN -> () -> approvals().reassign(id, other, null);
          case DELEGATE -> () -> approvals().delegate(id, other, null);
          case RESOLVE -> () -> approvals().resolve(id, null, null);
          case COMPLETE -> () -> approvals().complete(id, Map.of("by", user), null);
          case VOTE -> () -> approvals().vote(id, random.nextBoolean(), null, null);
          case RESUBMIT -> () -> approvals().resubmit(id, Map.of("by", user), null);
          case REJECT -> () -> approvals().reject(id, null);
          case RETURN_TO_REQUESTER -> () -> approvals().returnToRequester(id, null);
          case COPY -> () -> approvals().copyTo(id, List.of(pick(USERS)), null);
          case ADD_SIGNER ->
              () -> approvals().addSigner(id, other, pick(List.of(SignerPosition.values())), null);
          case RETURN -> {
            String target = oneOf(approvals().getReturnTargets(id));
            yield () -> approvals().returnTo(id, target, null);
          }
          case JUMP -> {
            String target = oneOf(approvals().getJumpTargets(id));
            yield () -> approvals().jump(id, target, null, null);
          }
        };
    boolean succeeded = attempt(operation.name(), user, call);
    played.add("at " + task.getTaskDefinitionKey());
    // What would change nothing, or leave a task to nobody, is possible but not suggested.
    boolean unsuggested =
        (operation == ApprovalOperation.CLAIM && user.equals(task.getAssignee()))
            || (operation == ApprovalOperation.RELEASE
                && (task.getAssignee() == null || task.getCandidateUsers().isEmpty()));
    if (!unsuggested) {
      assertThat(succeeded).as("%s by %s succeeds", operation, user).isEqualTo(allowed);
    }
    if (succeeded) {
      switch (operation) {
        case COMPLETE, VOTE, RESUBMIT -> signed(task);
        case JUMP -> {
          leftTheOrder = true;
          wentBack();
        }
        case REJECT, RETURN, RETURN_TO_REQUESTER -> wentBack();
        default -> {}
      }
    }
  }

  private Set<ApprovalOperation> allowed(String task, String user) {
    try {
      return askAs(user, () -> approvals().getAllowedOperations(task));
    } catch (ObjectNotFoundException hidden) {
      return Set.of();
    }
  }

  private String oneOf(List<StepTarget> targets) {
    String target = targets.isEmpty() ? "nowhere" : pick(targets).getActivityId();
    played.add("to " + target);
    return target;
  }

  private boolean attempt(String name, String user, Runnable call) {
    List<?> before = snapshot();
    try {
      as(user, call);
    } catch (InvalidArgumentException | NotAllowedException | ObjectNotFoundException refused) {
      played.add("(" + name + ": " + refused.getMessage() + ")");
      assertThat(snapshot()).isEqualTo(before);
      return false;
    }
    played.add(name);
    accepted.merge(name, 1, Integer::sum);
    return true;
  }

  private List<?> snapshot() {
    return List.of(
        tasks().createTaskQuery().list().stream()
            .map(task -> Arrays.asList(task.getId(), task.getAssignee(), task.getOwner()))
            .toList(),
        history().createHistoricDetailQuery().processInstanceId(root).count(),
        runtime().getVariables(root),
        management().getTableCount());
  }

  /** After a loop or a jump, a way back may lead into an earlier round, with what was done then. */
  private void wentBack() {
    if (order != null) {
      if (leftTheOrder || order.repeats) {
        done.addAll(order.earlier.keySet());
      }
      openTasks().forEach(this::isToBeDone);
    }
  }

  private void isToBeDone(String step) {
    // A step that is still open may have been signed by some.
    done.removeIf(later -> order.earlier.getOrDefault(later, Set.of()).contains(step));
  }

  private void checkOrder(List<Task> before) {
    List<String> open = openTasks();
    for (String step : open) {
      if (before.stream().noneMatch(task -> task.getTaskDefinitionKey().equals(step))) {
        isToBeDone(step);
      }
      assertThat(order.earlier.getOrDefault(step, Set.of()))
          .as("what precedes %s is closed", step)
          .noneMatch(open::contains);
      assertThat(order.required.getOrDefault(step, Set.of()))
          .as("what precedes %s is done", step)
          .allMatch(done::contains);
    }
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
