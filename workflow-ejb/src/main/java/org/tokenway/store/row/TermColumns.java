package org.tokenway.store.row;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.Candidates;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.Variables;
import org.tokenway.store.value.SearchTerms;

/** Makes the columns of {@link SearchTerms}, by which one index finds a row under many keys. */
public final class TermColumns {
  private TermColumns() {}

  /** Returns the terms of the given users and groups. */
  public static List<String> candidateTerms(Collection<String> users, Collection<String> groups) {
    return Stream.concat(
            users.stream().map(user -> "user " + user),
            groups.stream().map(group -> "group " + group))
        .map(SearchTerms::hash)
        .toList();
  }

  /** Returns the column for candidates: null if there are none. */
  public static @Nullable String ofCandidates(Candidates candidates) {
    return candidates.isEmpty()
        ? null
        : String.join(" ", candidateTerms(candidates.users(), candidates.groups()));
  }

  /** Replaces the terms of the variables that have changed, so that no other value is read. */
  static @Nullable String ofVariables(@Nullable String column, Execution instance) {
    Variables variables = instance.state().variables;
    Set<String> changed = variables.takeChanges();
    if (changed.isEmpty()) {
      return column;
    }
    var terms = new StringJoiner(" ");
    if (column != null) {
      Set<String> outdated = changed.stream().map(SearchTerms::prefix).collect(Collectors.toSet());
      Arrays.stream(column.split(" "))
          .filter(term -> !outdated.contains(term.substring(0, term.indexOf(':') + 1)))
          .forEach(terms::add);
    }
    for (String name : changed) {
      if (variables.get(name) != null) {
        terms.add(SearchTerms.term(name, instance.peekLocal(name)));
      }
    }
    return terms.length() == 0 ? null : terms.toString();
  }
}
