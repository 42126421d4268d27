package org.tokenway.kernel.port;

import org.jspecify.annotations.Nullable;
import org.tokenway.api.DelegateExecution;
import org.tokenway.api.DelegateTask;
import org.tokenway.api.VariableScope;

/** What an expression is evaluated against. Every execution and task of the kernel is one. */
public interface ExpressionScope extends VariableScope {
  /** Returns what {@code execution} stands for, if anything. */
  @Nullable DelegateExecution executionInScope();

  /** Returns what {@code task} stands for, if anything. */
  @Nullable DelegateTask taskInScope();

  /** Returns the user whose call is running, which {@code authenticatedUserId} stands for. */
  @Nullable String authenticatedUserId();

  /** Returns the application's bean of that name, or null if it has none. */
  @Nullable Object bean(String name);
}
