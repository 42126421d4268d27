package org.tokenway.store.sql;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.InvalidArgumentException;
import org.tokenway.kernel.Texts;
import org.tokenway.store.value.SearchTerms;

/** Conditions on an instance's variables, in terms of its column of {@link SearchTerms}. */
public final class VariableConditions {
  /**
   * How a variable can compare with a bound. A term is followed by a space, which sorts below '!'.
   */
  public enum Comparison {
    GREATER(">=", "!"),
    AT_LEAST(">=", ""),
    LESS("<", ""),
    AT_MOST("<", "!");

    private final String operator;
    private final String suffix;

    Comparison(String operator, String suffix) {
      this.operator = operator;
      this.suffix = suffix;
    }
  }

  private VariableConditions() {}

  public static Function<Dialect, Clause> equalTo(
      String column, String name, @Nullable Object value) {
    if (!SearchTerms.isSearchable(value)) {
      throw new InvalidArgumentException(
          "Variable '"
              + name
              + "' cannot be searched by a collection, bytes or an object of a registered class");
    }
    List<String> term = List.of(SearchTerms.term(Texts.required("A variable's name", name), value));
    return dialect -> dialect.hasAnyTerm(column, term);
  }

  public static Function<Dialect, Clause> present(String column, String name) {
    String prefix = SearchTerms.prefix(Texts.required("A variable's name", name));
    return dialect -> contains(column, prefix);
  }

  public static Function<Dialect, Clause> otherThan(
      String column, String name, @Nullable Object value) {
    Function<Dialect, Clause> equal = equalTo(column, name, value);
    return dialect ->
        Clause.format(
            "{} and not {}", contains(column, SearchTerms.prefix(name)), equal.apply(dialect));
  }

  /**
   * Terms of one name and kind sort as their values do, so the text from the term on is compared.
   */
  public static Function<Dialect, Clause> compared(
      String column, String name, Comparison comparison, Object bound) {
    if (!SearchTerms.isOrdered(Texts.required("The value to compare with", bound))) {
      throw new InvalidArgumentException(
          "Variable '"
              + name
              + "' can be compared with a number, date or time, but not with a "
              + bound.getClass().getName());
    }
    String term = SearchTerms.term(Texts.required("A variable's name", name), bound);
    String nameAndKind = term.substring(0, SearchTerms.prefix(name).length() + 1);
    return dialect ->
        Clause.format(
            "{} and {}",
            contains(column, nameAndKind),
            Clause.of(
                "substring("
                    + column
                    + " from position(? in "
                    + column
                    + ")) "
                    + comparison.operator
                    + " ?",
                nameAndKind,
                term + comparison.suffix));
  }

  private static Clause contains(String column, String text) {
    return Clause.of("position(? in " + column + ") > 0", text);
  }
}
