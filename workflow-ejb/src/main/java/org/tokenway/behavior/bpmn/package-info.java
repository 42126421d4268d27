/** Compiles a BPMN process to the kernel's graph, and reports what cannot run. */
@NullMarked
package org.tokenway.behavior.bpmn;

import org.jspecify.annotations.NullMarked;
