/** Attachments, diagrams, models and audit trails, as files. */
@NullMarked
package org.tokenway.web.download;

import org.jspecify.annotations.NullMarked;
