package org.tokenway.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.net.Fpdl.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.tokenway.api.MigrationPlan;
import org.tokenway.api.Task;
import org.tokenway.testing.RandomMigrations;

/** {@code -Dtokenway.seeds=N} tries more nets. */
class NetMigrationTest extends NetTest {
  private static final int SEEDS = Integer.getInteger("tokenway.seeds", 60) / 10;
  private static final int PLAYFUL_ACTIONS = 25;
  private static final int MAX_ACTIONS = 2_000;

  private MigrationPlan planTo(Fpdl net) {
    String source = latest();
    deployNet(net);
    return management().createMigrationPlan(source, latest());
  }

  private String latest() {
    return repository().createProcessDefinitionQuery().latestVersion().singleResult().getId();
  }

  @Test
  void aRenamedActivityTakesItsTasksAlongAndADoneBranchStaysDone() {
    String instance = run(net("START > a > s1 > b > s2 > d > END", "s1 > c > s2"));
    sign("a", "b");
    String item = item("c");

    planTo(net("START > a > s1 > b > s3 > more > s2 > d > s4 > e > END", "s1 > check > s2"))
        .mapActivity("main.c", "main.check")
        .migrate(instance, "Renamed");

    assertThat(item("check")).isEqualTo(item);
    sign("c", "d", "e");
    assertFinished(instance);
  }

  @Test
  void aNewBranchOfAnOpenBlockIsRefused() {
    String instance = run(net("START > a > END", "START > b > END"));
    MigrationPlan plan = planTo(net("START > a > END", "START > b > END", "START > c > END"));

    assertThatThrownBy(() -> plan.migrate(instance, "Wider"))
        .hasMessageContaining("'main.END' would wait for other branches");
    sign("a", "b");
    assertFinished(instance);
  }

  @Test
  void aNewDataFieldGetsItsInitialValue() {
    String instance = run(net("START > a > END").field("old", "INTEGER", "1"), Map.of("old", 2));

    planTo(net("START > a > END").field("old", "INTEGER", "3").field("limit", "INTEGER", "7"))
        .migrate(instance, "A limit");

    assertThat(runtime().getVariables(instance)).isEqualTo(Map.of("old", 2, "limit", 7));
  }

  @Test
  void aNetDoesNotBecomeBpmn() {
    run(net("START > a > END"));
    String source = latest();
    deploy("<userTask id='main.a'/>");

    assertThatThrownBy(() -> management().createMigrationPlan(source, latest()))
        .hasMessageContaining("between BPMN and a Fire Workflow net");
  }

  @Test
  void migratingToAnIdenticalVersionIsNeverRefusedAndChangesNoOutcome() {
    deployNet(new Fpdl("callee").paths("START > a > END"));
    for (int seed = 0; seed < SEEDS; seed++) {
      String key = "same" + seed;
      String net = new RandomNet(key, "callee", RandomMigrations.random(seed)).net.toString();
      var migrations = new RandomMigrations(engine(), seed, net, net);

      List<String> left = play(key, seed, migrations, () -> {});
      assertThat(play(key, seed, migrations, migrations::migrateSome))
          .as("seed %d", seed)
          .isEqualTo(left);
      assertThat(migrations.refusals).isEmpty();
    }
  }

  @Test
  void migratingToAChangedVersionIsRefusedOrLetsTheInstanceFinish() {
    deployNet(new Fpdl("callee").paths("START > a > END"));
    int moves = 0;
    int refusals = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      String key = "changed" + seed;
      var migrations =
          new RandomMigrations(
              engine(),
              seed,
              new RandomNet(key, "callee", RandomMigrations.random(seed)).net.toString(),
              new RandomNet(key, "callee", RandomMigrations.straying(seed)).net.toString());

      play(
          key,
          seed,
          migrations,
          () -> {
            migrations.migrateSome();
            migrations.sometimesReturn();
          });
      moves += migrations.moves;
      refusals += migrations.refusals.size();
    }
    assertThat(moves).isPositive();
    assertThat(refusals).isPositive();
  }

  /**
   * Completes tasks at random until the instance has ended, and returns what was open each time.
   */
  private List<String> play(String key, int seed, RandomMigrations migrations, Runnable meanwhile) {
    Random random = RandomMigrations.random(seed);
    String instance =
        runtime()
            .startProcessInstanceByKey(
                key, Map.of("c0", random.nextBoolean(), "c1", random.nextBoolean()))
            .getId();
    var story = new ArrayList<String>();
    while (!hasEnded(instance)) {
      assertThat(story).hasSizeLessThan(MAX_ACTIONS);
      boolean playful = story.size() < PLAYFUL_ACTIONS;
      if (playful) {
        meanwhile.run();
      }
      story.add(open() + " back to " + migrations.waysBack());
      List<Task> open = tasks().createTaskQuery().list();
      assertThat(open).as("open tasks of %s after %s", key, story).isNotEmpty();
      tasks()
          .complete(
              open.get(random.nextInt(open.size())).getId(),
              Map.of("again", playful && random.nextInt(3) == 0));
    }
    assertFinished(instance);
    return story;
  }
}
