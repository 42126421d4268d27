package org.tokenway.model;

/** An element that can stand directly in a process or sub-process. */
public interface FlowElement extends BaseElement {}
