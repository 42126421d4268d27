package org.tokenway.web.signin;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * Slows the guessing of passwords. Each name at each address has a few attempts, and regains them
 * one by one. So has each name, and each address, by itself, but more: a stranger must not easily
 * lock a user out, and many users may share an address.
 */
@ApplicationScoped
class Throttle {
  private static final int REMEMBERED = 100_000;

  private record Allowance(int attempts, Duration regain) {}

  private static final Allowance NAME_AT_ADDRESS = new Allowance(5, Duration.ofMinutes(1));
  private static final Allowance NAME = new Allowance(30, Duration.ofSeconds(30));
  private static final Allowance ADDRESS = new Allowance(100, Duration.ofSeconds(2));

  private final Supplier<Instant> clock;

  /** When each will have regained all its attempts. */
  private final LinkedHashMap<String, Instant> rested = new LinkedHashMap<>(16, 0.75f, true);

  Throttle() {
    this(Instant::now);
  }

  Throttle(Supplier<Instant> clock) {
    this.clock = clock;
  }

  /** Spends an attempt, and returns zero; or, if none is left, returns how long to wait for one. */
  synchronized Duration attempt(String name, String address) {
    Instant now = clock.get();
    Map<String, Allowance> allowances = allowances(name, address);
    Duration wait =
        allowances.entrySet().stream()
            .map(
                each ->
                    Duration.between(now, rested.getOrDefault(each.getKey(), now))
                        .minus(
                            each.getValue().regain().multipliedBy(each.getValue().attempts() - 1L)))
            .reduce(Duration.ZERO, (one, other) -> one.compareTo(other) > 0 ? one : other);
    if (wait.isZero()) {
      allowances.forEach(
          (key, allowance) ->
              rested.compute(
                  key,
                  (same, time) ->
                      (time == null || time.isBefore(now) ? now : time).plus(allowance.regain())));
      while (rested.size() > REMEMBERED) {
        rested.remove(rested.keySet().iterator().next());
      }
    }
    return wait;
  }

  /** Gives an attempt back, since it was no guess. */
  synchronized void succeeded(String name, String address) {
    allowances(name, address)
        .forEach(
            (key, allowance) ->
                rested.computeIfPresent(
                    key,
                    (same, time) ->
                        allowance.equals(NAME_AT_ADDRESS) ? null : time.minus(allowance.regain())));
  }

  private static Map<String, Allowance> allowances(String name, String address) {
    String who = UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString();
    return Map.of(who + "@" + address, NAME_AT_ADDRESS, who, NAME, "@" + address, ADDRESS);
  }
}
