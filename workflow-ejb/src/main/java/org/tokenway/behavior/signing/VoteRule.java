package org.tokenway.behavior.signing;

import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.kernel.Execution;

/**
 * How the votes of a countersign decide it.
 *
 * @param quorum how many must approve: a number, a percentage, or 0 for all
 * @param isPercentage whether the quorum is a percentage of the seats, rounded up
 * @param hasVeto tells whether a user's vote against decides alone
 * @param outcomeVariable receives true or false; without one, a refusal throws {@link #REJECTED}
 */
public record VoteRule(
    int quorum,
    boolean isPercentage,
    BiPredicate<Execution, @Nullable String> hasVeto,
    @Nullable String outcomeVariable) {
  /** The code of the error that a refused countersign throws. Uncaught, it cancels the instance. */
  public static final String REJECTED = "REJECTED";

  /** The task's own variable that holds its vote. A task that is completed without it approves. */
  public static final String VOTE = "approved";

  /**
   * Reads {@code all}, {@code any}, a number or a percentage.
   *
   * @param vetoes gives true for everybody, or the ids of those who have a veto
   */
  public static VoteRule parse(
      String rule, Function<Execution, @Nullable Object> vetoes, @Nullable String outcomeVariable) {
    String text = rule.replace(" ", "").toLowerCase(Locale.ROOT);
    if (!text.matches("all|any|[1-9]\\d{0,5}|(100|[1-9]\\d?)%")) {
      throw new InvalidArgumentException(
          "The rule of a countersign is all, any, a number such as 2, or a percentage such as 60%, but not '"
              + rule
              + "'");
    }
    int quorum =
        text.equals("all") ? 0 : text.equals("any") ? 1 : Integer.parseInt(text.replace("%", ""));
    return new VoteRule(
        quorum,
        text.endsWith("%"),
        (step, user) -> {
          Object given = vetoes.apply(step);
          return String.valueOf(given).equalsIgnoreCase("true")
              || (!String.valueOf(given).equalsIgnoreCase("false") && Ids.of(given).contains(user));
        },
        outcomeVariable);
  }

  int required(int seats) {
    return quorum == 0 ? seats : isPercentage ? (int) ((quorum * (long) seats + 99) / 100) : quorum;
  }
}
