package org.tokenway.kernel;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs commands. The name given with each is the service method's, for the log. */
public interface CommandExecutor {
  /** Runs a command in the caller's transaction, or else in a new one. */
  <T extends @Nullable Object> T write(String name, Command<T> command);

  /** Runs a command that changes nothing, and so needs no transaction of its own. */
  <T extends @Nullable Object> T read(String name, Command<T> command);

  /** Does the same as {@link #write}, for a command without a result. */
  default void change(String name, Consumer<CommandContext> command) {
    write(
        name,
        context -> {
          command.accept(context);
          return true;
        });
  }

  /** Does the same as {@link #read}, for a command whose result may be null. */
  default <T> @Nullable T find(String name, Function<CommandContext, @Nullable T> command) {
    return read(name, context -> Optional.ofNullable(command.apply(context))).orElse(null);
  }
}
