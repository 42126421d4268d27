package org.tokenway.testing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.api.MigrationPlan;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.api.ProcessEngine;
import org.tokenway.api.ProcessInstance;
import org.tokenway.api.RepositoryService;
import org.tokenway.api.StepTarget;
import org.tokenway.api.Task;

/** Moves the running instances to and fro between two deployments. */
public final class RandomMigrations {
  public final List<String> refusals = new ArrayList<>();
  public int moves;

  private final ProcessEngine engine;
  private final Random random;
  private final Map<String, MigrationPlan> plans = new HashMap<>();

  public RandomMigrations(ProcessEngine engine, int seed, String older, String newer) {
    this.engine = engine;
    this.random = random(-seed);
    Map<String, String> first = deploy(older);
    deploy(newer)
        .forEach(
            (key, second) -> {
              if (first.containsKey(key)) {
                plans.put(
                    second,
                    engine.getManagementService().createMigrationPlan(second, first.get(key)));
                plans.put(
                    first.get(key),
                    engine.getManagementService().createMigrationPlan(first.get(key), second));
              }
            });
  }

  private Map<String, String> deploy(String model) {
    RepositoryService repository = engine.getRepositoryService();
    String deployment =
        repository.createDeployment().addString("model.xml", model).deploy().getId();
    return repository.createProcessDefinitionQuery().deploymentId(deployment).list().stream()
        .collect(Collectors.toMap(ProcessDefinition::getKey, ProcessDefinition::getId));
  }

  public static Random random(int seed) {
    return new Random(new SplittableRandom(seed).nextLong());
  }

  /** Gives the same numbers as {@link #random}, but for a few. */
  public static Random straying(int seed) {
    Random usual = random(seed);
    Random other = random(seed + 1);
    return new Random() {
      private static final long serialVersionUID = 1L;
      private int draws;

      @Override
      public int nextInt(int bound) {
        int number = usual.nextInt(bound);
        return ++draws > 3 && other.nextInt(15) == 0 ? other.nextInt(bound) : number;
      }

      @Override
      public boolean nextBoolean() {
        return usual.nextBoolean();
      }
    };
  }

  public void migrateSome() {
    for (ProcessInstance instance :
        engine.getRuntimeService().createProcessInstanceQuery().list()) {
      MigrationPlan plan = plans.get(instance.getProcessDefinitionId());
      if (plan != null && random.nextBoolean()) {
        try {
          plan.migrate(instance.getId(), "At random");
          moves++;
        } catch (InvalidArgumentException refusal) {
          assertThat(refusal).hasMessageContaining("cannot be migrated");
          refusals.add(refusal.getMessage());
        }
      }
    }
  }

  /** Returns the steps to which the oldest open task can go back. */
  public String waysBack() {
    return engine.getTaskService().createTaskQuery().listPage(0, 1).stream()
        .flatMap(task -> targetsOf(task).stream())
        .collect(joining(" "));
  }

  public void sometimesReturn() {
    List<Task> open = engine.getTaskService().createTaskQuery().list();
    if (!open.isEmpty() && random.nextInt(3) == 0) {
      Task task = open.get(random.nextInt(open.size()));
      List<String> targets = targetsOf(task);
      if (!targets.isEmpty()) {
        engine
            .getApprovalService()
            .returnTo(task.getId(), targets.get(random.nextInt(targets.size())), null);
      }
    }
  }

  private List<String> targetsOf(Task task) {
    return engine.getApprovalService().getReturnTargets(task.getId()).stream()
        .map(StepTarget::getActivityId)
        .toList();
  }
}
