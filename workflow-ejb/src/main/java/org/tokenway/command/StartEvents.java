package org.tokenway.command;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tokenway.api.ProcessDefinition;
import org.tokenway.behavior.NamedTrigger;
import org.tokenway.kernel.CommandContext;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ProcessGraph;
import org.tokenway.kernel.Subscription;

/** Keeps the start events of each process waiting for its latest version, and for no other. */
final class StartEvents {
  private StartEvents() {}

  static void moveToLatest(CommandContext context, String key) {
    Optional<ProcessDefinition> latest =
        context.store().definitions().latest(key).filter(ProcessDefinition::isExecutable);
    guardsOf(context, key).forEach(Execution::remove);
    latest.ifPresent(
        definition ->
            context.armStartEvents(context.graph(definition.getId()), definition.isSuspended()));
  }

  static List<Execution> guardsOf(CommandContext context, String key) {
    context.flush();
    return context.store().executions().startGuards(key).stream()
        .map(id -> context.trees().lockElement(id, true))
        .filter(Objects::nonNull)
        .toList();
  }

  static List<String> messagesOf(@Nullable ProcessGraph graph) {
    return Stream.ofNullable(graph)
        .flatMap(process -> process.startEvents().stream())
        .flatMap(
            catcher ->
                catcher.trigger() instanceof NamedTrigger named
                        && named.kind() == Subscription.Kind.MESSAGE
                    ? Stream.of(named.name().getExpressionText())
                    : Stream.empty())
        .toList();
  }
}
