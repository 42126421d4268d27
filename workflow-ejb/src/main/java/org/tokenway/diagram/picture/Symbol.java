package org.tokenway.diagram.picture;

/** The icon that tells one event, task, gateway or data object from another. */
public enum Symbol {
  NONE,
  MESSAGE,
  TIMER,
  ERROR,
  ESCALATION,
  CANCEL,
  COMPENSATION,
  CONDITION,
  LINK,
  SIGNAL,
  TERMINATE,
  MULTIPLE,
  PARALLEL_MULTIPLE,
  USER,
  MANUAL,
  SERVICE,
  SCRIPT,
  BUSINESS_RULE,
  SEND,
  EXCLUSIVE,
  PARALLEL,
  INCLUSIVE,
  EVENT_BASED,
  COMPLEX,
  INPUT,
  OUTPUT
}
