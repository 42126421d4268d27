package org.tokenway.web.signin;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ThrottleTest {
  private Instant now = Instant.EPOCH;
  private final Throttle throttle = new Throttle(() -> now);

  @Test
  void aNameAtAnAddressHasFiveAttemptsAndRegainsOneEachMinute() {
    assertThat(allowed("ann", "home")).isEqualTo(5);

    now = now.plusSeconds(59);
    assertThat(throttle.attempt("ann", "home")).isEqualTo(Duration.ofSeconds(1));
    now = now.plusSeconds(1);
    assertThat(allowed("ann", "home")).isOne();
    now = now.plus(Duration.ofDays(1));
    assertThat(allowed("ann", "home")).as("after a long rest").isEqualTo(5);
  }

  @Test
  void guessesFromElsewhereLockNeitherTheUserNorTheNeighboursOut() {
    allowed("ann", "elsewhere");

    assertThat(throttle.attempt("ann", "home")).isZero();
    assertThat(throttle.attempt("bob", "elsewhere")).isZero();
  }

  @Test
  void manyAddressesTogetherHaveThirtyAttemptsAtAName() {
    assertThat(IntStream.range(0, 50).map(i -> allowed("ann", "address " + i)).sum()).isEqualTo(30);
  }

  @Test
  void anAddressHasAHundredAttemptsAtAllNames() {
    assertThat(IntStream.range(0, 50).map(i -> allowed("user " + i, "home")).sum()).isEqualTo(100);
  }

  @Test
  void rightPasswordsCostNothing() {
    for (int i = 0; i < 200; i++) {
      assertThat(throttle.attempt("ann", "home")).isZero();
      throttle.succeeded("ann", "home");
    }
  }

  @Test
  void signingInAsOneselfRegainsNoGuessAtAnother() {
    allowed("ann", "home");

    assertThat(throttle.attempt("bob", "home")).isZero();
    throttle.succeeded("bob", "home");

    assertThat(throttle.attempt("ann", "home")).isPositive();
  }

  private int allowed(String name, String address) {
    return (int)
        IntStream.range(0, 200).filter(i -> throttle.attempt(name, address).isZero()).count();
  }
}
