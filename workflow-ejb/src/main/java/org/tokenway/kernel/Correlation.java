package org.tokenway.kernel;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Narrows the subscribers that a message is for. What is null or empty does not narrow.
 *
 * @param instance the instance that they are in
 * @param businessKey the business key of that instance
 * @param variables values that the variables of that instance have
 */
public record Correlation(
    @Nullable ExecutionId instance, @Nullable String businessKey, Map<String, ?> variables) {
  public static final Correlation ANY = new Correlation(null, null, Map.of());
}
