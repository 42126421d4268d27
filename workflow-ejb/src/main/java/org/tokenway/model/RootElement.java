package org.tokenway.model;

/** An element that can stand directly in a document. */
public interface RootElement extends BaseElement {}
