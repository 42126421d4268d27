package org.tokenway.benchmark.wide;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.tokenway.benchmark.engine.Engine;
import org.tokenway.benchmark.engine.History;
import org.tokenway.benchmark.engine.Operations;
import org.tokenway.benchmark.workload.Check;
import org.tokenway.benchmark.workload.Clients;
import org.tokenway.benchmark.workload.Models;

/**
 * What a scenario works with.
 *
 * @param key is new to the database, and names the scenario's process, events and users
 */
public record Stage(Engine engine, Clients clients, String key, int size) {
  Operations operations() {
    return engine.operations();
  }

  History history() {
    return engine.history();
  }

  /** Deploys the scenario's process, with its steps one after another. */
  void deploy(List<String> steps) {
    engine.deploy(key + ".bpmn", Bpmn.line(key, steps));
  }

  String start(int number) {
    return engine.start(key, Models.variables(number, 5));
  }

  /** Returns variables among which {@code order} has a value that no other instance has. */
  Map<String, Object> variablesWithOrder(int number) {
    Map<String, Object> variables = Models.variables(number, 5);
    variables.put("order", order(number));
    return variables;
  }

  String order(int number) {
    return key + "-" + number;
  }

  String onlyTask(String instanceId) {
    return Check.only(key + " open tasks", engine.openTasks(instanceId));
  }

  /** Completes an instance's one open task, so many times. */
  void advance(String instanceId, int steps) {
    for (int step = 0; step < steps; step++) {
      engine.complete(onlyTask(instanceId));
    }
  }

  /** Has all clients make instances, and returns their ids by number. */
  List<String> populate(int count, IntFunction<String> instance) {
    return clients.runAll(
        IntStream.range(0, count)
            .<Callable<String>>mapToObj(number -> () -> instance.apply(number))
            .toList());
  }

  /** Puts the size in a label, at its {@code %,d}. */
  String label(String pattern) {
    return String.format(Locale.ROOT, pattern, size);
  }

  /** Splits bulk work into calls, between which a slow engine can be stopped. */
  static List<List<String>> hundreds(List<String> ids) {
    return IntStream.iterate(0, from -> from < ids.size(), from -> from + 100)
        .mapToObj(from -> ids.subList(from, Math.min(from + 100, ids.size())))
        .toList();
  }
}
