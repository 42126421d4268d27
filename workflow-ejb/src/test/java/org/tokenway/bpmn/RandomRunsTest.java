package org.tokenway.bpmn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.Job;
import org.tokenway.api.Task;
import org.tokenway.testing.Bpmn;
import org.tokenway.testing.EngineTest;
import org.tokenway.testing.RandomMigrations;

/**
 * Plays random actions on random models, one call each, so that the instance is reloaded every
 * time. Then it plays the same actions again from a delegate, where they share one instance in
 * memory. Only a job, which has a transaction of its own, ends such a stretch.
 *
 * <p>{@code -Dtokenway.seeds=N} tries more models.
 */
class RandomRunsTest extends EngineTest {
  private static final int SEEDS = Integer.getInteger("tokenway.seeds", 60);
  private static final int SEEDS_FOR_EACH_DATABASE = 30;
  private static final int PLAYFUL_ACTIONS = 40;
  private static final int MAX_ACTIONS = 3_000;

  private enum Kind {
    TASK,
    MESSAGE,
    SIGNAL,
    JOB,
    COUNT
  }

  /** Its place in a list does not depend on ids, other than on their order. */
  private record Action(Kind kind, String subject, String id) {
    static final Comparator<Action> ORDER =
        Comparator.comparing(Action::kind)
            .thenComparing(Action::subject)
            .thenComparing(action -> action.id.length())
            .thenComparing(Action::id);
  }

  private Runnable delegated;

  static IntStream firstSeeds() {
    return IntStream.iterate(0, seed -> seed < SEEDS, seed -> seed + SEEDS_FOR_EACH_DATABASE);
  }

  @ParameterizedTest
  @MethodSource("firstSeeds")
  void everyInstanceEndsCleanlyAndRunsTheSameWithoutReloading(int first) {
    beans.put("probe", new Probe());
    beans.put("driver", (JavaDelegate) execution -> delegated.run());
    deploy(Bpmn.between("drive"), "<serviceTask id='drive' x:delegateExpression='${driver}'/>");
    for (int seed = first; seed < first + SEEDS_FOR_EACH_DATABASE; seed++) {
      var random = new Random(new SplittableRandom(seed).nextLong());
      String key = "random" + seed;
      String model = new RandomProcess(random, key).document();
      try {
        repository().createDeployment().addString(key + ".bpmn", model).deploy();
        check(key, random.nextLong());
      } catch (RuntimeException | AssertionError failure) {
        throw new AssertionError("Seed " + seed + " gives\n" + model, failure);
      }
    }
  }

  private void check(String key, long seed) {
    var reloaded = new Player(key, seed);
    reloaded.playAll();

    var kept = new Player(key, seed);
    delegated = kept::playUpToJob;
    while (kept.isPlaying()) {
      start();
      kept.runJob();
    }
    assertCleanEnd();

    assertThat(kept.played).isEqualTo(reloaded.played);
    assertThat(story(kept.root)).isEqualTo(story(reloaded.root));
  }

  @Test
  void migratingToAnIdenticalVersionIsNeverRefusedAndChangesNoOutcome() {
    forEachMigrationSeed(
        seed -> {
          String key = "same" + seed;
          String model = new RandomProcess(RandomMigrations.random(seed), key).document();
          var migrations = new RandomMigrations(engine(), seed, model, model);
          var left = new Player(key, seed);
          left.meanwhile = () -> left.played.add(migrations.waysBack());
          left.playAll();
          var moved = new Player(key, seed);
          moved.meanwhile =
              () -> {
                migrations.migrateSome();
                moved.played.add(migrations.waysBack());
              };
          moved.playAll();
          assertThat(migrations.refusals).isEmpty();
          assertThat(moved.played).isEqualTo(left.played);
          assertThat(story(moved.root)).isEqualTo(story(left.root));
        });
  }

  @Test
  void migratingToAChangedVersionIsRefusedOrLetsTheInstanceFinish() {
    var moves = new AtomicInteger();
    var refusals = new AtomicInteger();
    forEachMigrationSeed(
        seed -> {
          String key = "changed" + seed;
          String model = new RandomProcess(RandomMigrations.random(seed), key).document();
          String changed =
              seed % 4 == 0
                  ? new RandomProcess(RandomMigrations.straying(seed), key).document()
                  : Mutations.of(model, RandomMigrations.random(seed));
          var migrations =
              seed % 3 == 0
                  ? new RandomMigrations(engine(), seed, model, changed)
                  : new RandomMigrations(engine(), seed, changed, model);
          var player = new Player(key, seed);
          player.meanwhile =
              () -> {
                if (player.played.size() < PLAYFUL_ACTIONS) {
                  migrations.migrateSome();
                  migrations.sometimesReturn();
                }
              };
          player.playAll();
          story(player.root);
          moves.addAndGet(migrations.moves);
          refusals.addAndGet(migrations.refusals.size());
        });
    assertThat(moves).hasPositiveValue();
    assertThat(refusals).hasPositiveValue();
  }

  private void forEachMigrationSeed(IntConsumer check) {
    beans.put("probe", new Probe());
    for (int seed = 0; seed < SEEDS / 10; seed++) {
      try {
        check.accept(seed);
      } catch (RuntimeException | AssertionError failure) {
        throw new AssertionError("Seed " + seed, failure);
      }
    }
  }

  /** Runs one instance of a model. */
  private final class Player {
    final String key;
    final Random random;
    final List<String> played = new ArrayList<>();
    String root;
    String job;
    Runnable meanwhile = () -> {};

    Player(String key, long seed) {
      this.key = key;
      this.random = new Random(seed);
    }

    boolean isPlaying() {
      return root == null || !hasEnded(root);
    }

    void playAll() {
      while (isPlaying()) {
        playUpToJob();
        runJob();
      }
      assertCleanEnd();
    }

    void playUpToJob() {
      if (root == null) {
        root = runtime().startProcessInstanceByKey(key, Map.of("n", 0L)).getId();
      }
      while (job == null && isPlaying()) {
        assertThat(played).hasSizeLessThan(MAX_ACTIONS);
        meanwhile.run();
        Action next = choose();
        played.add(next.kind + " " + next.subject);
        switch (next.kind) {
          case TASK -> tasks().complete(next.id);
          case MESSAGE -> runtime().messageEventReceived(next.subject, next.id);
          case SIGNAL -> runtime().signalEventReceived(next.subject);
          case COUNT -> runtime().setVariable(next.id, "n", (long) played.size());
          case JOB -> job = next.id;
        }
      }
    }

    void runJob() {
      if (job != null) {
        management().executeJob(job);
        job = null;
      }
    }

    /** After a while, events happen only if no work is left: they can make more without end. */
    private Action choose() {
      var actions = new ArrayList<Action>();
      var events = new ArrayList<>(List.of(new Action(Kind.SIGNAL, "s", "")));
      for (Task task : tasks().createTaskQuery().list()) {
        actions.add(new Action(Kind.TASK, task.getTaskDefinitionKey(), task.getId()));
      }
      for (Job due : management().createJobQuery().list()) {
        (due.isTimer() ? events : actions)
            .add(new Action(Kind.JOB, due.getActivityId(), due.getId()));
      }
      if (played.size() < PLAYFUL_ACTIONS || actions.isEmpty()) {
        for (String name : List.of("m", "n")) {
          runtime()
              .createExecutionQuery()
              .messageEventSubscriptionName(name)
              .list()
              .forEach(waiting -> events.add(new Action(Kind.MESSAGE, name, waiting.getId())));
        }
        runtime().createProcessInstanceQuery().list().stream()
            .filter(instance -> instance.getRootProcessInstanceId().equals(root))
            .forEach(instance -> events.add(new Action(Kind.COUNT, "", instance.getId())));
        actions.addAll(events);
      }
      actions.sort(Action.ORDER);
      return actions.get(random.nextInt(actions.size()));
    }
  }

  private void assertCleanEnd() {
    assertNothingIsLeft();
    assertThat(openTasks()).isEmpty();
    assertThat(management().createJobQuery().list()).isEmpty();
    assertThat(management().getTableCount()).containsEntry("tw_value", 0L);
  }

  /** Tells what each instance of a root did, and checks that it finished all that it began. */
  private List<String> story(String instance) {
    assertThat(
            history()
                .createHistoricActivityInstanceQuery()
                .processInstanceId(instance)
                .unfinished()
                .list())
        .isEmpty();
    var story = new ArrayList<>(trace(instance));
    story.add("n = " + variable(instance, "n"));
    history()
        .createHistoricProcessInstanceQuery()
        .superProcessInstanceId(instance)
        .list()
        .forEach(called -> story.addAll(story(called.getId())));
    return story;
  }
}
