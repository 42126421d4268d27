package org.tokenway.api;

import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * A file for a field. It becomes an attachment, whose id the field's variable holds.
 *
 * @param name its name
 * @param type its media type
 * @param content read to its end, and left open
 */
public record FormFile(String name, @Nullable String type, InputStream content) {}
