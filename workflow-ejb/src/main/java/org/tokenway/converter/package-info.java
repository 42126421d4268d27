/**
 * Reads, validates and writes BPMN documents. {@link org.tokenway.converter.BpmnXMLConverter} is
 * the way in.
 */
@NullMarked
package org.tokenway.converter;

import org.jspecify.annotations.NullMarked;
