package org.tokenway.store.row;

import static java.util.Objects.requireNonNull;

import jakarta.persistence.Column;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;
import org.tokenway.kernel.Execution;
import org.tokenway.kernel.ExecutionState;
import org.tokenway.kernel.InstanceState;
import org.tokenway.kernel.InstanceView;

/** A process instance, running or ended. */
@Table(name = "tw_instance")
public class InstanceRow extends ExecutionRow {
  @Column(name = "business_key")
  @Nullable String businessKey;

  @Column(name = "start_user")
  @Nullable String startUser;

  @Column(name = "caller_seq")
  @Nullable Long callerSeq;

  @Column(name = "call_depth")
  int callDepth;

  @Column(name = "start_time")
  long startTime;

  @Column(name = "end_time")
  @Nullable Long endTime;

  @Column(name = "cancel_reason")
  @Nullable String cancelReason;

  /** Every command changes this, so it is not packed with a state that may be large. */
  @Column(name = "last_number")
  long lastNumber;

  @Column(name = "terms")
  @Nullable String terms;

  public InstanceView toView() {
    return new InstanceView(
        id(), definitionId, process(), startTime, endTime, cancelReason, suspended);
  }

  private InstanceState process() {
    return new InstanceState(businessKey, startUser, callerSeq, callDepth);
  }

  @Override
  public boolean isLive() {
    return endTime == null;
  }

  @Override
  public ExecutionState toState() {
    ExecutionState unpacked = super.toState();
    unpacked.process = process();
    unpacked.lastNumber = lastNumber;
    return unpacked;
  }

  @Override
  public void copyFrom(Execution execution) {
    super.copyFrom(execution);
    ExecutionState from = execution.state();
    InstanceState process = requireNonNull(from.process);
    businessKey = process.businessKey();
    startUser = process.startUser();
    callerSeq = process.caller();
    callDepth = process.depth();
    lastNumber = from.lastNumber;
    startTime = from.startTime;
    endTime = from.endTime;
    cancelReason = from.cancelReason;
    terms = TermColumns.ofVariables(terms, execution);
  }
}
