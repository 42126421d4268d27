package org.tokenway.kernel;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.port.ValueCodec;

/** Moves the values of a command's variables between objects, bytes and the store. */
final class Values {
  /** A mutable object that application code holds, and the variable whose value it is. */
  private record Loan(Execution scope, String name, Variable variable) {}

  private final CommandContext context;
  private final ValueCodec codec;
  private final IdentityHashMap<Object, Loan> loans = new IdentityHashMap<>();

  Values(CommandContext context, ValueCodec codec) {
    this.context = context;
    this.codec = codec;
  }

  Variable encodeVariable(String name, @Nullable Object value) {
    return encode(Texts.name("A variable's name", name), value);
  }

  /** Takes a copy: later changes to the object do not reach the variable. */
  Variable encode(String name, @Nullable Object value) {
    var variable = new Variable(codec.encode(name, value), 0);
    if (codec.isImmutable(value)) {
      variable.value = value;
      variable.decoded = true;
    }
    return variable;
  }

  Variable put(Execution scope, Variables variables, String name, Variable given, boolean apart) {
    Variable replaced = variables.get(name);
    long oldRow = replaced == null ? 0 : replaced.apart();
    long row = 0;
    if (apart || given.encoded().length > Variable.MAX_PACKED_BYTES) {
      row = oldRow == 0 ? scope.tree().nextId().number() : oldRow;
      context.store().values().put(scope.id().withNumber(row), given.encoded(), oldRow == 0);
    } else if (oldRow != 0) {
      context.store().values().remove(scope.id().withNumber(oldRow));
    }
    endLoan(replaced);
    var variable = new Variable(given.encoded(), row);
    variable.value = given.value;
    variable.decoded = given.decoded;
    variables.put(name, variable);
    scope.touch();
    return variable;
  }

  void remove(Execution scope, Variables variables, String name) {
    Variable removed = variables.get(name);
    if (removed != null) {
      variables.remove(name);
      drop(scope, removed);
      scope.touch();
    }
  }

  /** Frees what the variables of an ended scope take outside it. They stay readable in memory. */
  void release(Execution scope, Variables variables) {
    if (!variables.isEmpty()) {
      variables.all().values().forEach(variable -> drop(scope, variable));
    }
  }

  private void drop(Execution scope, Variable variable) {
    endLoan(variable);
    if (variable.apart() != 0) {
      context.store().values().remove(scope.id().withNumber(variable.apart()));
    }
  }

  /** Returns a value without watching it for changes. */
  @Nullable Object peek(Execution scope, String name, Variable variable) {
    if (!variable.decoded) {
      Object value = codec.decode(name, bytes(scope, variable));
      if (!codec.isImmutable(value)) {
        return value;
      }
      variable.value = value;
      variable.decoded = true;
    }
    return variable.value;
  }

  private byte[] bytes(Execution scope, Variable variable) {
    if (variable.encoded == null) {
      variable.encoded = context.store().values().get(scope.id().withNumber(variable.apart()));
    }
    return variable.encoded;
  }

  /** Returns a copy of a completed scope's variables that needs no other row. */
  Variables snapshot(Execution scope) {
    stopWatching(scope);
    var copy = new Variables();
    scope
        .state()
        .variables
        .all()
        .forEach((name, variable) -> copy.restore(name, new Variable(bytes(scope, variable), 0)));
    return copy;
  }

  /** Returns a variable's value. If the caller changes it in place, that is stored too. */
  @Nullable Object get(Execution scope, String name, Variable variable) {
    Object value = peek(scope, name, variable);
    if (!variable.decoded) {
      lend(scope, name, variable, value);
    }
    return value;
  }

  /** Makes an object the variable's own, unless it is another variable's already. */
  void lend(Execution scope, String name, Variable variable, @Nullable Object value) {
    if (!codec.isImmutable(value)
        && !loans.containsKey(value)
        && scope.state().phase != Phase.GONE
        && context.trees().isLocked(scope)) {
      variable.value = value;
      variable.decoded = true;
      loans.put(value, new Loan(scope, name, variable));
    }
  }

  private void endLoan(@Nullable Variable variable) {
    if (variable != null && !loans.isEmpty()) {
      loans.remove(variable.value);
    }
  }

  /** Stores the changes that application code has made in place. */
  void saveMutations() {
    List.copyOf(loans.values()).forEach(this::saveMutation);
  }

  /** Does the same for the variables that a conditional event may be waiting for. */
  void saveAwaitedMutations() {
    loans.values().stream()
        .filter(loan -> loan.scope().contents().conditions > 0)
        .toList()
        .forEach(this::saveMutation);
  }

  /** Does the same, for the last time, for the variables of a scope that ends. */
  void stopWatching(Execution scope) {
    if (loans.isEmpty()) {
      return;
    }
    for (Variable variable : List.copyOf(scope.state().variables.all().values())) {
      Loan loan = loans.get(variable.value);
      if (loan != null) {
        saveMutation(loan);
        loans.remove(variable.value);
      }
    }
  }

  private void saveMutation(Loan loan) {
    Object value = loan.variable().value;
    if (!Arrays.equals(codec.encode(loan.name(), value), loan.variable().encoded())) {
      loan.scope().setVariableLocal(loan.name(), value);
    }
  }
}
