package org.tokenway.model.xml;

import java.util.Set;

/** The XML namespaces that have a meaning for the engine. */
public final class Namespaces {
  public static final String BPMN = "http://www.omg.org/spec/BPMN/20100524/MODEL";
  public static final String ACTIVITI = "http://activiti.org/bpmn";
  public static final String FLOWABLE = "http://flowable.org/bpmn";
  public static final String CAMUNDA = "http://camunda.org/schema/1.0/bpmn";
  public static final String OPERATON = "http://operaton.org/schema/1.0/bpmn";

  /** The four namespaces whose extensions mean the same. */
  public static final Set<String> VENDORS = Set.of(ACTIVITI, FLOWABLE, CAMUNDA, OPERATON);

  private Namespaces() {}
}
