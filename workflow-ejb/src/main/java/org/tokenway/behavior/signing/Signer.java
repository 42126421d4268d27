package org.tokenway.behavior.signing;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.Execution;

/**
 * Somebody who is to sign a step.
 *
 * @param user the user's id; for a signer who is {@code offered} it may be a group's
 * @param addedBy who added the signer, if the model did not
 * @param offered whether the task must be claimed first, rather than being assigned
 */
public record Signer(String user, @Nullable String addedBy, boolean offered) {
  static List<Signer> recall(Execution execution, String key) {
    List<?> kept = (List<?>) execution.recall(key, Object.class).orElse(List.of());
    return kept.stream()
        .map(parts -> (List<?>) parts)
        .map(
            parts ->
                new Signer((String) parts.get(0), (String) parts.get(1), (Boolean) parts.get(2)))
        .toList();
  }

  static void remember(Execution execution, String key, List<Signer> signers) {
    execution.remember(
        key,
        signers.isEmpty()
            ? null
            : signers.stream()
                .map(
                    signer ->
                        Arrays.<@Nullable Object>asList(
                            signer.user, signer.addedBy, signer.offered))
                .toList());
  }
}
