package org.tokenway.net;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tokenway.net.Fpdl.net;
import static org.tokenway.net.Fpdl.tool;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tokenway.api.DelegateExecution;
import org.tokenway.api.JavaDelegate;
import org.tokenway.api.LimitExceededException;

/** How tokens split, die, join and loop, and what listeners hear of it. */
class TokensTest extends NetTest {
  private final List<String> events = new ArrayList<>();

  /**
   * Notes events as {@code ENTERED a +1 2 START}: living or dead, value, step number and origin.
   */
  private void listen() {
    configuration.addNodeListener(
        event ->
            events.add(
                "%s %s %s%d %d %s"
                    .formatted(
                        event.type(),
                        event.elementId(),
                        event.token().alive() ? "+" : "-",
                        event.token().value(),
                        event.token().stepNumber(),
                        event.token().fromActivityId())
                    .replace("main.", "")
                    .replaceAll("(FROM_)?START_NODE", "START")));
  }

  @Test
  void eventsComeDepthFirstWithLivingAndDeadTokens() {
    listen();
    run(
        net("START > a > s1 > c > END", "START > [false] b > s1", "s1 > d > END")
            .activity("c")
            .activity("d"));
    assertThat(events)
        .containsExactly(
            "ENTERED START +2 0 START",
            "FIRED START +2 0 START",
            "LEAVING START +2 0 START",
            "TAKEN START_a +1 1 START",
            "ENTERED a +1 1 START",
            "FIRED a +1 1 START",
            "TAKEN START_b -1 1 START",
            "ENTERED b -1 1 START",
            "LEAVING b -1 1 START",
            "TAKEN b_s1 -2 1 b",
            "ENTERED s1 -2 1 b",
            "COMPLETED START +2 0 START");

    events.clear();
    sign("a");
    assertThat(events)
        .containsExactly(
            "LEAVING a +1 1 START",
            "TAKEN a_s1 +2 1 a",
            "ENTERED s1 +2 1 a",
            "FIRED s1 +4 1 a",
            "LEAVING s1 +4 1 a",
            "TAKEN s1_c +2 2 a",
            "ENTERED c +2 2 a",
            "FIRED c +2 2 a",
            "LEAVING c +2 2 a",
            "TAKEN c_END +1 2 c",
            "ENTERED END +1 2 c",
            "COMPLETED c +2 2 a",
            "TAKEN s1_d +2 2 a",
            "ENTERED d +2 2 a",
            "FIRED d +2 2 a",
            "LEAVING d +2 2 a",
            "TAKEN d_END +1 2 d",
            "ENTERED END +1 2 d",
            "FIRED END +2 2 c&d",
            "LEAVING END +2 2 c&d",
            "COMPLETED END +2 2 c&d",
            "COMPLETED d +2 2 a",
            "COMPLETED s1 +4 1 a",
            "COMPLETED a +1 1 START");
  }

  @Test
  void aLoopWeighsItsTargetsVolumeAndAnEndNodeThatTakesOneDoesNotComplete() {
    listen();
    run(net("START > a > END", "START > b > END").loop("END", "START", "true"));
    sign("a");
    events.clear();
    sign("b");

    assertThat(events)
        .containsSequence(
            "LEAVING END +2 1 a&b",
            "TAKEN END_START +2 1 a&b",
            "ENTERED START +2 1 a&b",
            "FIRED START +2 1 a&b")
        .noneMatch(event -> event.startsWith("COMPLETED END"));
    assertThat(open()).isEqualTo("a@2 b@2");
  }

  @Test
  void aDeadSynchronizerFiresButEvaluatesNothingAndLeavesNoHistory() {
    listen();
    String instance =
        run(
            net("START > [false] a > s1 > [missing.fail()] b > s2 > c > END", "START > d > END")
                .loop("s2", "s1", "true"));
    sign("d");

    assertThat(events)
        .containsSubsequence(
            "ENTERED s1 -1 1 a",
            "FIRED s1 -1 1 a",
            "LEAVING s1 -1 1 a",
            "ENTERED END -1 3 c",
            "COMPLETED s1 -1 1 a");
    assertThat(trace(instance))
        .containsExactly("main.START_NODE", "main.d", "main.d.t", "main.END");
    assertFinished(instance);
  }

  @ParameterizedTest
  @CsvSource({"0, other@1", "1, a@1", "2, a@1 b@1"})
  void theDefaultIsTakenOnlyWhenNoSiblingIs(int x, String expected) {
    run(
        net("START > [DEFAULT] other > END", "START > [x > 0] a > END", "START > [x > 1] b > END"),
        Map.of("x", x));
    assertThat(open()).isEqualTo(expected);
  }

  @Test
  void anEarlierBranchsToolChangesALaterCondition() {
    beans.put("raise", (JavaDelegate) task -> task.setVariable("x", 1));
    run(
        net("START > [x == 1] before > END", "START > a > END", "START > [x == 1] after > END")
            .activity("a", tool("t", "raise")));
    assertThat(open()).isEqualTo("after@1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "u > 1|",
        "u < 1|",
        "u == true|",
        "u|",
        "u != 'a'|a@1",
        "empty u|a@1",
        "${u == null}|a@1",
        "not (u eq 'a') and true|a@1"
      })
  void anUnknownNameIsNull(String condition, String expected) {
    String instance = run(net("START > [" + condition + "] a > END"));
    assertThat(open()).isEqualTo(requireNonNullElse(expected, ""));
    assertThat(hasEnded(instance)).isEqualTo(expected == null);
  }

  @Test
  void aConditionMustGiveABoolean() {
    assertThatThrownBy(() -> run(net("START > ['yes'] a > END")))
        .hasMessageContainingAll("main.START_a", "not true or false");
    assertNothingIsLeft();
  }

  @Test
  void aFalseConditionBehindAnActivityKillsItsToken() {
    String instance = run(net("START > a > [false] s1 > b > END"));
    sign("a");
    assertFinished(instance);
  }

  @Test
  void theFirstTrueLoopIsTakenAndABlankOneNever() {
    run(
        net("START > a > s1 > b > s2 > c > END")
            .loop("s2", "START", "")
            .loop("s2", "s1", "true")
            .loop("s2", "START", "true"));
    sign("a", "b");
    assertThat(open()).isEqualTo("b@3");
  }

  @Test
  void reachingOneEndNodeDoesNotStrandALaterBranch() {
    String instance = run(net("START > a > END", "START > b > END2").activity("a"));
    assertThat(hasEnded(instance)).isFalse();
    sign("b");
    assertFinished(instance);
  }

  @Test
  void aJoinTakesTheHighestStepNotTheLast() {
    run(net("START > a > s1 > b > s2 > d > END", "START > c > s2"));
    sign("a", "b", "c");
    assertThat(open()).isEqualTo("d@3");
  }

  @Test
  void aLongAutomaticLoopLeavesNothingBehindAsItGoes() {
    var earlier = new AtomicReference<WeakReference<DelegateExecution>>();
    var collected = new AtomicBoolean();
    var rounds = new AtomicInteger();
    beans.put(
        "count",
        (JavaDelegate)
            task -> {
              task.setVariable("more", rounds.incrementAndGet() < 100_000);
              if (rounds.get() == 10) {
                earlier.set(new WeakReference<>(task));
              } else if (rounds.get() == 100_000) {
                System.gc();
                collected.set(earlier.get().refersTo(null));
              }
            });

    String instance =
        run(net("START > a > END").activity("a", tool("t", "count")).loop("END", "START", "more"));

    assertThat(rounds).hasValue(100_000);
    assertThat(collected).as("an early round is gone from memory before the last").isTrue();
    assertFinished(instance);
  }

  @Test
  void anEndlessLoopIsStoppedByName() {
    configuration.setMaxNodesPerCommand(500);
    assertThatThrownBy(() -> run(net("START > a > END").activity("a").loop("END", "START", "true")))
        .isInstanceOf(LimitExceededException.class)
        .hasMessageContaining("main.a");
    assertNothingIsLeft();
  }

  @Test
  void waitingTokensSurviveARestart() {
    String instance =
        run(net("START > a > s1 > d > END", "START > b > s1", "START > [false] c > s1"));
    sign("a");
    closeEngine();
    sign("b");
    assertThat(open()).isEqualTo("d@2");
    sign("d");
    assertFinished(instance);
  }
}
